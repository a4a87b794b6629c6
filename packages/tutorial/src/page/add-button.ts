/** Puts a button under the field, for the steps that come before the clock and the keys. */
export function addButton(stage: HTMLElement, label: string, onClick: () => void): void {
  const button = document.createElement('button');
  button.type = 'button';
  button.className = 'lesson-button';
  button.textContent = label;
  button.addEventListener('click', onClick);
  stage.append(button);
}
