// All that readers say and write, and how their books begin. It is fetched once the shop has shown.
export * from './conversation.ts';
export * from './opening-lines.ts';
export * from './requests/all.ts';
export * from './resident-requests.ts';
export * from './thoughtful-requests.ts';
