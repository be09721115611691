name: panchagavya
kind: input
category: amendment
aliases: [panchgavya, panchakavya, panchakaviya, panjakavya]
facts:
  description:
    - Panchagavya is a fermented mixture of cow dung, urine, milk, curd and ghee, used as a leaf tonic in organic farming.
    - Panchagavya is a tonic made by fermenting cow dung and ghee, then cow urine, milk and curd with jaggery and banana, for about a month with daily stirring. It is diluted and sprayed on crops before flowering as a supplement to manure.
  fertilizer: To make panchagavya, mix 7 kg cow dung with 1 kg ghee and leave for three days. Add 10 litres each of cow urine and water, and after two weeks 3 litres milk, 2 litres curd, 3 kg jaggery and some ripe bananas. Stir daily until day 30, strain, and dilute 3 litres in 100 of water.
