name: chlorantraniliprole
kind: input
category: treatment
aliases: [coragen, ferterra, fertera, fertara, rynaxypyr, fatera, ferttera, corajan, koragen]
facts:
  description: Chlorantraniliprole is a long-lasting insecticide for caterpillars and borers, sold as a liquid (Coragen) and as granules (Ferterra). Sucking pests are not controlled.
  uses:
    - Chlorantraniliprole granules (Ferterra) control stem borer and leaf folder in paddy and shoot and top borers in sugarcane. In paddy, broadcast them evenly, mixed with dry sand if you wish, in shallow standing water during tillering, following the label.
    - Chlorantraniliprole (Coragen) is sprayed against pod borers, bollworms, fall armyworm and stem borers, best at egg hatch or on small larvae, following the label. Change to another chemical group after two sprays.
    - Ferterra is chlorantraniliprole in granules, used against stem borer and leaf folder in paddy and shoot and top borers in sugarcane. Broadcast it evenly, in paddy into shallow standing water that is then held for a few days, following the label.
