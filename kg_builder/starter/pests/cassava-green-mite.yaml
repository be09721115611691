name: cassava green mite
kind: pest
category: mite
scientific_name: Mononychellus tanajoa
hosts: [cassava]
facts:
  description: Cassava green mite is a tiny sap-sucker on the youngest cassava leaves, worst in the dry season.
  symptoms:
    - Cassava green mite makes the top leaves small and speckled yellow, and may leave bare shoot tips like candlesticks.
    - Young leaves are covered in yellow pinpricks and shrink in the dry season, with tiny greenish mites beneath.
  control: Against cassava green mite, plant clean cuttings of a tolerant variety early in the rains. Avoid spraying, which kills the predatory mites that control it; plants usually recover with rain.
