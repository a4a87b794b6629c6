import type { Result } from './types.ts';

export const refuse = (reason: string, message: string): Result<never> => ({ ok: false, reason, message });
