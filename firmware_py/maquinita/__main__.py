from maquinita.cli import main

raise SystemExit(main())
