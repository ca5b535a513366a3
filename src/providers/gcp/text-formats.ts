import { patternFormat, type TextFormat } from "../gardener/text-format.js";

export const resourceName: TextFormat = patternFormat(
  /^[a-z]([-a-z0-9]*[a-z0-9])?$/,
  63,
  "up to 63 lower-case letters, digits or -, starting with a letter and not ending with -",
);

export const accountEmail: TextFormat = patternFormat(
  /^[\w.-]+@[A-Za-z0-9.-]+\.gserviceaccount\.com$/,
  250,
  "the email of a service account, such as NAME@PROJECT.iam.gserviceaccount.com",
);

export const imagePath: TextFormat = patternFormat(
  /^[a-z0-9/-]+$/,
  250,
  "projects/PROJECT/global/images/IMAGE, in lower case",
);
