import { REPAIR, TAKE_OVER } from './messages.ts';

/**
 * For a launch whose script didn't run: makes the next reload work. The cache is repaired if the host still has this
 * version. If it has a newer one, that takes over unasked, since there is no game here to offer it.
 */
export async function recover(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  registration.active?.postMessage(REPAIR);
  await registration.update().catch(() => {});
  (registration.installing ?? registration.waiting)?.postMessage(TAKE_OVER);
}
