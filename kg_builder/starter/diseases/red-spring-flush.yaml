name: red spring flush
kind: disease
category: normal
hosts: [rose, mango, avocado, photinia, pieris, lychee, cocoa]
facts:
  description: Young leaves of many shrubs and trees are naturally red before they turn green.
  symptoms: Soft new leaves come out red, bronze or purple, of normal shape, and turn green within a few weeks.
  treatment: Red new growth is normal and needs nothing. On roses, shoots that stay red, bunched and very thorny suggest rose rosette instead.
