import './dialog.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { claimBack } from './back-button.ts';

interface Props {
  title: string;
  icon?: string;
  class?: string;
  /** For a dialog that cuts into a run of taps on several buttons: it ignores taps until they stop this long. */
  quietMs?: number;
  onClose(): unknown;
  children: ComponentChildren;
}

/** A native modal, open for as long as it is rendered. Escape, Back and a tap outside close it. */
export function Dialog({ title, icon, class: look, quietMs = 0, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const close = useRef(onClose);
  const deaf = useSignal(quietMs > 0);
  close.current = onClose;

  function waitForQuiet(): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      deaf.value = false;
    }, quietMs);
  }

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // On the heading, a repeated Enter presses nothing.
    element.querySelector('h2')?.focus();
    waitForQuiet();
    const releaseBack = claimBack(() => close.current());
    return () => {
      releaseBack();
      element.close();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has Escape
    <dialog
      ref={dialog}
      class={deaf.value ? 'deaf' : look}
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={() => deaf.value && waitForQuiet()}
      onClick={(event) => !deaf.value && event.target === dialog.current && onClose()}
    >
      <div class="card stack">
        {icon && (
          <span class="dialog-icon" aria-hidden="true">
            {icon}
          </span>
        )}
        <h2 id="dialog-title" tabIndex={-1}>
          {title}
        </h2>
        {children}
      </div>
    </dialog>
  );
}
