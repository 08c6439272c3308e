// @ts-check
// Offers only the chosen trade's kinds of work. Without it, all are listed by trade.

const trade = document.getElementById("service.trade");
const job = document.getElementById("service.job");

if (trade instanceof HTMLSelectElement && job instanceof HTMLSelectElement) {
  const [unset, groups] = [job.options[0], [...job.querySelectorAll("optgroup")]];
  const narrow = () => {
    const chosen = job.value;
    job.replaceChildren(unset ?? "", ...groups.filter((group) => group.dataset.id === trade.value));
    job.value = chosen;
    job.selectedIndex = Math.max(job.selectedIndex, 0);
  };
  trade.addEventListener("change", narrow);
  narrow();
}
