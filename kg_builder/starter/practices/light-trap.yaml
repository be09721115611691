name: light trap
kind: input
category: treatment
facts:
  description: A light trap is a lamp over a funnel or a pan of soapy water that catches night-flying moths, hoppers and beetles.
  uses: Run one light trap per hectare, just above the crop at the field's edge, for two or three hours after dusk. Switch it off after that, to spare useful insects, and use the catch to time other controls.
