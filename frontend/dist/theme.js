"use strict";(()=>{try{let{theme:e}=JSON.parse(localStorage.getItem("freecell.preferences")??"{}");(e==="light"||e==="dark")&&(document.documentElement.dataset.theme=e)}catch{}})();
