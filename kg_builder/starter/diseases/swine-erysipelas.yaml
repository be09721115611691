name: swine erysipelas
kind: disease
category: bacterium
aliases: [erysipelas, diamond skin disease]
hosts: [pig, turkey, sheep]
facts:
  description: Erysipelas is a bacterial disease of pigs and turkeys picked up from soil and carrier animals. People can get a skin infection through cuts, so wear gloves.
  symptoms:
    - Erysipelas causes high fever, stiffness and raised red diamond-shaped patches on a pig's skin, or sudden death.
    - A pig is hot, off its feed and unwilling to stand, with purple blotches, and later has swollen joints.
  treatment: Erysipelas responds quickly to penicillin from a vet. Vaccinate breeding pigs twice a year.
