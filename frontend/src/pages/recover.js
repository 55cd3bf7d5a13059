import "../ui/single-submit.js";
