import { useEffect, useRef, type RefObject } from 'react';

interface FieldProps<Field> {
  ref: RefObject<Field | null>;
  form: '';
  onChange: () => void;
}

/**
 * The props of an input that a host's form never notices: it belongs to no form, and its events stop at it.
 * A React handler would stop them only after they had passed the form.
 */
export function useField<Field extends HTMLElement>(onChange: (field: Field) => void): FieldProps<Field> {
  const ref = useRef<Field>(null);

  useEffect(() => {
    const field = ref.current!;
    function hear(event: Event): void {
      event.stopPropagation();
      onChange(field);
    }
    const types = ['input', 'change'];
    for (const type of types) field.addEventListener(type, hear);
    return () => types.forEach((type) => field.removeEventListener(type, hear));
  }, [onChange]);

  // React warns of a `value` that has no `onChange`.
  return { ref, form: '', onChange() {} };
}
