export interface GeneratedFile {
  /** Relative to the project's root. */
  path: string;
  text: string;
}
