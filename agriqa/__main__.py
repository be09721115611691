from agriqa.cli import main

main()
