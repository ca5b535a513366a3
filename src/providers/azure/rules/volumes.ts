import type { Rule } from "../../../engine/rule.js";
import { volumes } from "../../gardener/rules/volumes.js";
import { azure } from "../kinds.js";

export const poolVolumes: Rule = volumes(azure, {
  maxDataVolumes: 64,
  own: {
    summary: "None can set encrypted, because Azure always encrypts disks.",
    check({ encrypted }, path, subject) {
      if (encrypted === undefined) return [];
      const message = `${subject} sets encrypted to ${encrypted}, but Azure always encrypts disks; remove it`;
      return [{ path: path.child("encrypted"), message }];
    },
  },
});
