name: total mixed ration
kind: input
category: feedstuff
aliases: [TMR]
facts:
  description: A total mixed ration blends chopped fodder, silage, concentrate and minerals so that every mouthful is balanced. It steadies digestion and raises milk and fat yields. Mix it fresh daily and group cows by yield.
