import { type ComponentChildren, cloneElement, type VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

function Field({
  label,
  kind,
  problem,
  children,
}: Record<"label" | "kind", string> & { problem?: string; children: VNode }) {
  const id = useId();
  const described = problem && { "aria-describedby": `${id}-problem` };
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{label}</label>
      {cloneElement(children, { id, ...described })}
      {problem && <small id={`${id}-problem`}>{problem}</small>}
    </div>
  );
}

export function TextField({
  label,
  onChange,
  type = "text",
  ...props
}: FieldProps<string> & { type?: "text" | "date"; placeholder?: string }) {
  return (
    <Field label={label} kind={type}>
      <input
        type={type as "text"}
        dir="auto"
        maxLength={2000}
        {...props}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: [NoInfer<Value>, string][] }) {
  return (
    <Field label={label} kind="choice">
      <select value={value} onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** While its text is empty or out of range, the last good value holds. Leaving the field shows that value again. */
export function NumberField({
  label,
  value,
  onChange,
  ...range
}: FieldProps<number | undefined> & { min?: number; max?: number; step?: number | "any" }) {
  const [typed, setTyped] = useState<{ text: string; problem: string }>();
  return (
    <Field label={label} kind="number" problem={typed?.problem}>
      <input
        type="number"
        min={1}
        max={1_000_000}
        {...range}
        value={typed?.text ?? value ?? ""}
        aria-invalid={Boolean(typed?.problem)}
        onInput={({ currentTarget: input }) => {
          setTyped({ text: input.value, problem: input.value && input.validationMessage });
          if (input.value && input.validity.valid) onChange(input.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </Field>
  );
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
