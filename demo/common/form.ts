/** A form as text by field name, which is the shape of a board's attributes. */
import type { Attributes } from '../../src/embed/link.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const fieldsOf = (form: HTMLFormElement) => [...form.querySelectorAll<Field>('[name]')];

const isSwitch = (field: Field): field is HTMLInputElement => field.type === 'checkbox';

/** Empty fields are left out. */
export const readForm = (form: HTMLFormElement): Attributes =>
  Object.fromEntries(
    fieldsOf(form)
      .filter((field) => (isSwitch(field) ? field.checked : field.value.trim()))
      .map((field) => [field.name, isSwitch(field) ? '' : field.value.trim()]),
  );

export function fillForm(form: HTMLFormElement, attributes: Attributes): void {
  for (const field of fieldsOf(form)) {
    if (isSwitch(field)) field.checked = field.name in attributes;
    else field.value = attributes[field.name] ?? '';
  }
}
