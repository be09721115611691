name: neemastra
kind: input
category: treatment
aliases: [dashparni ark, brahmastra, agniastra, dashparni arka, dasparni ark, dashparni, dashaparni kashayam, agni astra, agniasthra, bramhastra]
facts:
  description:
    - Neemastra, brahmastra and dashparni ark are home-made pest repellents of natural farming, made by steeping neem and other bitter leaves in cow urine and water.
    - Dashparni ark is a home-made insect repellent. To prepare it, crush ten kinds of leaves, such as neem, karanj, custard apple, castor, papaya, nirgundi, calotropis, lantana, guava and giloy. Ferment them in a shaded drum with water, cow dung, cow urine, chilli and garlic for about a month, stirring daily, then strain.
    - Agniastra is a home-made repellent for caterpillars and borers. Boil crushed neem leaves, green chilli and garlic in cow urine, cool for two days and strain. Spray it well diluted, testing a few plants first and protecting eyes and skin.
    - Brahmastra is a home-made repellent for sucking pests and pod borers. Boil crushed neem, custard apple, papaya, guava and pomegranate leaves in cow urine, leave for two days and strain. Spray it well diluted while pests are few.
  uses:
    - To make neemastra, steep crushed neem leaves with cow urine and a little dung in a drum of water for two days, stirring daily, then strain. Spray it early against sucking pests and small caterpillars, testing a few plants first. A heavy attack needs stronger measures.
    - Dashparni ark is sprayed, well diluted, against aphids, jassids and young caterpillars while numbers are low. Try it on a few plants first, wear gloves and keep it from children and stock, as several of its leaves are poisonous.
