from solo_club.cli import main

raise SystemExit(main())
