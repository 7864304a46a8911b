import { currentQuery, follow, go } from "./address";

/** Shows the figures of the budget that the address names, and tells `onChange` which it is. */
export function followBudget(asked: string, onChange: (budget: string) => void): void {
  const choices = [...document.querySelectorAll<HTMLInputElement>("#budgets input")];
  for (const choice of choices)
    choice.onchange = () => go({ ...currentQuery(), budget: choice.value, trace: undefined });
  let shown: string | undefined;
  follow(({ budget: given }) => {
    const budget = choices.find(({ value }) => value === given)?.value ?? asked;
    for (const choice of choices) choice.checked = choice.value === budget;
    for (const part of document.querySelectorAll<HTMLElement>("[data-budget]"))
      part.hidden = part.dataset.budget !== budget;
    document.body.classList.toggle("other-budget", budget !== asked);
    if (budget !== shown) onChange(budget);
    shown = budget;
  });
}
