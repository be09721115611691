name: caprine arthritis encephalitis
kind: disease
category: virus
aliases: [CAE]
hosts: [goat, sheep]
facts:
  description: Caprine arthritis encephalitis is a lifelong virus of goats, passed mainly in colostrum and milk. People do not catch it.
  symptoms:
    - CAE causes swollen knees, a hard udder and wasting in adult goats, and paralysis in some kids.
    - A goat grows slowly stiffer and lamer, with big joints, and walks on its knees.
  control: CAE has no cure or vaccine. Buy from tested herds, and rear kids of infected does apart on heat-treated colostrum and pasteurised milk.
