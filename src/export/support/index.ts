export { expect } from '@playwright/test';
export * from './dates.ts';
export * from './fixtures.ts';
export * from './locators.ts';
export * from './matching.ts';
export * from './reading.ts';
