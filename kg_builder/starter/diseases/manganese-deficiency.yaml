name: manganese deficiency
kind: disease
category: deficiency
aliases: [lack of manganese, Mn deficiency, grey speck, frizzle top, deficiency of manganese, maganese deficiency]
hosts: [plants]
facts:
  description: Manganese deficiency is a micronutrient shortage often seen in wheat after rice on sandy soil, and in soybean and palms.
  symptoms:
    - Young and middle leaves yellow between broad green veins and get small grey or brown dead flecks.
    - Wheat and oat leaves show grey streaks and kink over.
    - New palm fronds come out frizzled.
    - The yellowing between veins (interveinal chlorosis) is finely mottled, on leaves of normal size.
    - Potato leaves get black specks along the veins, and peas have a brown spot inside the seed.
  cause: Manganese is locked up in alkaline, overlimed, peaty or loose sandy soil.
  prevention: Avoid overliming, and firm the seedbed on light soil.
  treatment: Spray the leaves with manganese sulphate at the label rate and repeat as needed, as this works better than adding it to the soil.
  fertilizer:
    - To control manganese deficiency in wheat, spray 1 kg manganese sulphate in 200 litres of water per acre. Where it recurs, spray two to four days before the first irrigation and then two or three more times a week apart, on sunny days. Soil application does not work. The signs are grey-yellow flecks between the veins on sandy paddy land.
    - Manganese deficiency in berseem shows as grey to pinkish-brown specks that become holes in the middle leaves. Spray 0.5% manganese sulphate two or three times a week apart, starting about two weeks after a cut.
relations:
  controlled_by: [soil testing]
