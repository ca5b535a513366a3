import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { isKnown } from "../../../../engine/written.js";
import { secondsOf } from "../../../../schema/duration.js";
import { apiServerPath, specPath } from "../../paths.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isEncryptionRollingOut, isReconcilable, knownStatus, sameResources } from "../status.js";

const configPath = apiServerPath.child("encryptionConfig");
const typePath = configPath.child("provider", "type");
const rotationPath = specPath.child("maintenance", "autoRotation", "credentials", "etcdEncryptionKey");

function configOf({ spec }: WholeShootView): { resources: string[] | undefined; type: string | undefined } {
  const config = spec.kubernetes?.kubeAPIServer?.encryptionConfig;
  return { resources: config?.resources, type: config?.provider?.type };
}

/** Gardener turns the rotation on for a new Shoot, so a file that omits it does not show whether it is on. */
function isRotationOff({ spec }: WholeShootView, old: WholeShootView | undefined): boolean {
  const rotation = spec.maintenance?.autoRotation?.credentials?.etcdEncryptionKey;
  if (rotation) return secondsOf(rotation.rotationPeriod ?? "") === 0;
  return old !== undefined && (isKnown(old, rotationPath) || old.object.status !== undefined);
}

/** Why neither the resources nor the cipher can change now. */
function obstacleTo({ spec }: WholeShootView, old: WholeShootView): string | undefined {
  if (spec.hibernation?.enabled) return "the Shoot is hibernated; wake it up first";
  const status = knownStatus(old);
  if (!status) return undefined;
  const { rotation, encryptionAtRest } = status.credentials ?? {};
  if ((rotation?.etcdEncryptionKey?.phase || "Completed") !== "Completed")
    return "the etcd encryption key is being rotated; wait until that has ended";
  const isBehind = isEncryptionRollingOut(old, status) || configOf(old).type !== encryptionAtRest?.provider?.type;
  return isBehind ? "the stored settings are not in effect yet; wait until the Shoot is reconciled" : undefined;
}

export const encryption: ServerRule = defineServerRule({
  id: "gardener/encryption",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Each encrypted resource can be encrypted, and aesgcm comes with key rotation. The settings change one at a time, on a Shoot that is awake.",
  why: "Gardener rewrites every affected object after a change. An aesgcm key is only safe for a limited number of writes.",
  fix: "Leave secrets out of the list. Change the resources and the cipher in separate updates.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/kubernetes/kubeAPIServer/encryptionConfig": { resources: ["secrets"] } },
  },
  *check(shoot, old) {
    if (configOf(shoot).type !== "aesgcm" || !isRotationOff(shoot, old)) return;
    const message = `the cipher aesgcm needs automatic rotation of its key; set ${rotationPath.toString()}.rotationPeriod`;
    yield { path: typePath, message, needs: [rotationPath] };
  },
  *checkUpdate(shoot, old) {
    const [from, to] = [configOf(old), configOf(shoot)];
    const resourcesChange = !sameResources(from.resources, to.resources);
    const typeChanges = (from.type ?? "aescbc") !== (to.type ?? "aescbc");
    if (!resourcesChange && !typeChanges) return;
    let obstacle = obstacleTo(shoot, old);
    if (resourcesChange && obstacle)
      yield { path: configPath.child("resources"), message: `the encrypted resources cannot change while ${obstacle}` };
    if (!typeChanges) return;
    const status = knownStatus(old);
    if (resourcesChange) obstacle ??= "the resources change too; change them in an update of their own";
    if (status && !isReconcilable(status))
      obstacle ??= "the Shoot is being created or moved; wait until that has ended";
    if (obstacle) yield { path: typePath, message: `the cipher cannot change while ${obstacle}` };
  },
});
