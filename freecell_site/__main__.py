from freecell_site.cli import main

main()
