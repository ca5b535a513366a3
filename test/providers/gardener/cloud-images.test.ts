// What AWS and GCP add to the image rules that they share with OpenStack and Azure.
import { casesAt } from "../../support/cloud-cases.js";
import { testRule } from "../../support/rule-tester.js";

const ENTRY = "/spec/providerConfig/machineImages/0/versions/0";
const FLAVOR = `${ENTRY}/capabilityFlavors/0`;
const OFFERED = "/spec/machineImages/0/versions/0";
const ami = (name: string, architecture: string) => ({ name, architecture, ami: "ami-1" });

testRule("aws/image-entries", { base: "context/aws-profile" }, [
  ...casesAt(`${ENTRY}/regions`, [
    ["no regions", [], [""]],
    [
      "no AMI, and an unknown architecture",
      [{ name: "eu-west-1", architecture: "x86" }],
      ["[0].ami", "[0].architecture"],
    ],
  ]),
  ...casesAt(`${FLAVOR}/regions`, [
    ["a flavor without regions", null, [""], { base: "context/aws-capabilities-profile" }],
  ]),
]);

const inTwoRegions = [ami("eu-west-1", "amd64"), ami("eu-west-1", "arm64"), ami("us-east-2", "amd64")];
testRule(
  "aws/namespaced-image-mapping",
  { base: "valid/aws-namespaced-profile" },
  casesAt(OFFERED, [
    [
      "a region lacks an architecture",
      { version: "3.1.0", architectures: ["amd64", "arm64"] },
      [""],
      { change: { [`${ENTRY}/regions`]: inTwoRegions } },
    ],
  ]),
);

testRule(
  "gcp/image-entries",
  { base: "context/gcp-profile" },
  casesAt(`${ENTRY}/image`, [
    ["no image", null, [""], { message: "image is required; use projects/PROJECT/global/images/IMAGE" }],
    ["flavors instead", null, [], { base: "context/gcp-capabilities-profile" }],
  ]),
);

testRule("gcp/image-flavors", { base: "context/gcp-capabilities-profile" }, [
  ...casesAt(`${FLAVOR}/image`, [["a flavor without an image", "", [""]]]),
  ...casesAt(`${ENTRY}/image`, [
    ["an image beside flavors", "a", [""]],
    ["an empty one", ""],
  ]),
]);
