from outflank_cli.main import main

main()
