from linreg_port.cli import main

raise SystemExit(main())
