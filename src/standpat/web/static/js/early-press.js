// On a slow network a page's buttons show before the modules that work them. The last one pressed
// meanwhile is pressed again once they have run. This is no module, so that it runs first.
{
  /** @type {HTMLButtonElement | null} */
  let pressed = null;

  /** @param {Event} click */
  const keep = (click) => {
    const button = click.target instanceof Element && click.target.closest("button");
    if (!button) return;
    pressed = button;
    click.preventDefault();
    click.stopImmediatePropagation();
  };

  addEventListener("click", keep, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", keep, true);
    pressed?.click();
  });
}
