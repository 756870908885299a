import { z } from 'zod';

/** A password or credential that was not given as a {{secret.NAME}}. It stays in memory, and is masked as one. */
export const hiddenValueSchema = z.object({
  name: z.string(),
  value: z.string(),
  /** `written`: a line spells it out. `used`: a test typed or remembered it. `received`: the app sent it. */
  source: z.enum(['written', 'used', 'received']),
});
export type HiddenValue = z.infer<typeof hiddenValueSchema>;
