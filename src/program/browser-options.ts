import { z } from 'zod';

/** How a test's browser context is set up. A test's options outrank its module's, which outrank its suite's. */
export const browserOptionsSchema = z.strictObject({
  device: z.string().optional().describe('"mobile", "tablet" or a Playwright device name, such as "Pixel 7"'),
  viewport: z.strictObject({ width: z.number().int().min(1), height: z.number().int().min(1) }).optional(),
  locale: z.string().optional().describe('Such as de-DE'),
  timezone: z.string().optional().describe('Such as Europe/Berlin'),
  colorScheme: z.enum(['light', 'dark']).optional(),
  basicAuth: z.strictObject({ username: z.string(), password: z.string() }).optional(),
  headers: z.record(z.string(), z.string()).optional().describe('Sent to the allowed origins only'),
});
export type BrowserOptions = z.infer<typeof browserOptionsSchema>;
