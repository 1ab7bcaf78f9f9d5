import fc from 'fast-check';

// Seeded, so that a failure is the same failure on every machine.
fc.configureGlobal({ seed: 20261225 });
