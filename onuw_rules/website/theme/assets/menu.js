// The menu is longer than the screen, so it starts at the page that is being read.

const siteMenu = document.getElementById("site-menu");
const current = siteMenu.querySelector("[aria-current]");
if (current?.offsetTop > innerHeight * 0.7) siteMenu.scrollTop = current.offsetTop - 120;
