export const ExitCode = { fine: 0, failed: 1, unusableInput: 2 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];
