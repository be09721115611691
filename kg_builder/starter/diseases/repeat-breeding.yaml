name: repeat breeding
kind: disease
category: disorder
aliases: [repeat breeder, not conceiving, cow infertility]
hosts: [cattle, buffalo]
facts:
  description: A repeat breeder is a cow or buffalo that cycles normally but has not conceived after three or more services.
  symptoms: A repeat breeder returns to heat about every 21 days after service. Cloudy or flaky mucus suggests a womb infection, and long gaps suggest early loss of the embryo.
  treatment: Repeat breeding is mostly caused by mistimed insemination, poor semen handling, mild womb infection, heat stress or lack of energy and minerals. Inseminate about 12 hours after standing heat begins, give mineral mixture daily, keep her cool and have a vet check for infection, cysts and brucellosis.
