name: cow urine
kind: input
category: amendment
aliases: [gomutra, gaumutra, gomutram, komiyam]
facts:
  description: Cow urine (gomutra) is a mild source of nitrogen and potash and a weak pest repellent. Thin it with about ten parts of water before putting it on crops, as neat urine scorches leaves. Farmers also use it in jeevamrut, panchagavya and neem extracts.
  storage: Collect cow urine from a sloping floor drain and keep it in a closed plastic drum in shade. Left open, it quickly loses its nitrogen as ammonia.
