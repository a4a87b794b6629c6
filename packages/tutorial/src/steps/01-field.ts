import './01-field.css';

export function createField(stage: HTMLElement): HTMLElement {
  const field = document.createElement('div');
  field.className = 'field';
  stage.append(field);
  return field;
}

// The Run button calls this, with the empty box that holds the result.
export function run(stage: HTMLElement): void {
  createField(stage);
}
