import { useState } from 'react';
import { useDocument } from './editor-context.ts';

/** The value, except that one which is costly to show keeps still for as long as a drag lasts. */
export function useSettled<Value extends object>(value: Value, isCostly: boolean): Value {
  const isHeld = useDocument((state) => state.inGesture && isCostly);
  const [settled, setSettled] = useState(value);
  if (!isHeld && settled !== value) setSettled(value);
  return isHeld ? settled : value;
}
