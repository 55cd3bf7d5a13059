import "../ui/single-submit.ts";
