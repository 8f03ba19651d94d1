import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

function Field({
  label,
  kind,
  control,
}: {
  label: string;
  kind: string;
  control(id: string): ComponentChildren;
}) {
  const id = useId();
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{label}</label>
      {control(id)}
    </div>
  );
}

export function TextField({
  label,
  value,
  onChange,
  type = "text",
  placeholder,
}: FieldProps<string> & { type?: "text" | "date"; placeholder?: string }) {
  const control = (id: string) => (
    <input
      id={id}
      type={type as "text"}
      dir="auto"
      maxLength={2000}
      value={value}
      placeholder={placeholder}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
  return <Field label={label} kind={type} control={control} />;
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: [NoInfer<Value>, string][] }) {
  const control = (id: string) => (
    <select
      id={id}
      value={value}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Field label={label} kind="choice" control={control} />;
}

/** While its text is empty or out of range, the last good value holds. Leaving the field shows that value again. */
export function NumberField({
  label,
  value,
  onChange,
  min = 1,
  max = 1_000_000,
  step = 1,
}: FieldProps<number | undefined> & { min?: number; max?: number; step?: number | "any" }) {
  const [typed, setTyped] = useState<{ text: string; problem: string }>();
  const control = (id: string) => (
    <>
      <input
        id={id}
        type="number"
        {...{ min, max, step }}
        value={typed?.text ?? value ?? ""}
        aria-invalid={Boolean(typed?.problem)}
        aria-describedby={`${id}-problem`}
        onInput={({ currentTarget: input }) => {
          setTyped({ text: input.value, problem: input.value && input.validationMessage });
          if (input.value && input.validity.valid) onChange(input.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <small id={`${id}-problem`}>{typed?.problem}</small>
    </>
  );
  return <Field label={label} kind="number" control={control} />;
}

export function FileButton({
  children,
  onFiles,
  multiple,
}: {
  children: string;
  onFiles(files: File[]): void;
  multiple?: boolean;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Or choosing the same file again, after it has changed, would do nothing.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

/** The first `step` of a list, and a button for more. Laying out thousands of rows would freeze the page. */
export function useFirst<T>(all: T[], step: number): [T[], ComponentChildren] {
  const [count, setCount] = useState(step);
  const more = all.length > count && (
    <button type="button" class="more repeatable" onClick={() => setCount(2 * count)}>
      Show more ({all.length - count} left)
    </button>
  );
  return [all.slice(0, count), more];
}
