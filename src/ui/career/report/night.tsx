import './night.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reportText } from '../../../text/bundles/career/common.ts';

interface Props {
  seconds: number;
  onWake(): void;
  children?: ComponentChildren;
}

/** The fade between two days. A tap or Escape cuts it short. */
export function Night({ seconds, onWake, children }: Props): VNode {
  const text = reportText.value;
  const night = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    night.current?.showModal();
    const timer = setTimeout(onWake, seconds * 1000);
    return () => clearTimeout(timer);
  }, []);
  return (
    <dialog ref={night} class="night" aria-label={text.night} onCancel={onWake}>
      <button type="button" onClick={onWake}>
        {children}
        <strong>{text.night}</strong> {text.skipNight}
      </button>
    </dialog>
  );
}
