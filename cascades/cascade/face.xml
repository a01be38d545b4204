<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>601</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>14</stageNum>
  <stages>
   <_>
    <maxWeakCount>4</maxWeakCount>
    <stageThreshold>-0.029890202</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>14</maxWeakCount>
    <stageThreshold>0.1060639</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>30</maxWeakCount>
    <stageThreshold>0.65967226</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>52</maxWeakCount>
    <stageThreshold>1.2732036</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>91</maxWeakCount>
    <stageThreshold>1.7149594</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>126</maxWeakCount>
    <stageThreshold>2.4713264</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>186</maxWeakCount>
    <stageThreshold>2.8112884</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>241</maxWeakCount>
    <stageThreshold>3.5822248</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>301</maxWeakCount>
    <stageThreshold>4.074568</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.029260723 0 -1 716 -0.035339262 -2 -3 717 -0.0028614942</internalNodes>
      <leafValues>-0.46777695 0.47750002 -0.34774363 -0.004748236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0069136815 0 -1 719 -0.064884216 -2 -3 720 0.03188839</internalNodes>
      <leafValues>0.95730424 -0.89702475 0.058314115 -0.21736945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.00935287 0 -1 722 -0.021952963 -2 -3 723 -0.030664952</internalNodes>
      <leafValues>0.8096742 0.06625419 -0.42453724 -0.027193228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0026660776 0 -1 725 0.022155326 -2 -3 726 0.034112625</internalNodes>
      <leafValues>0.048753917 -0.41081503 -0.19041146 -1.5471253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.0041181827 0 -1 728 -0.009844919 -2 -3 729 -0.0058533596</internalNodes>
      <leafValues>0.64179313 -1.1331797 0.26171803 -0.008205025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.002453708 0 -1 731 0.034225814 -2 -3 732 -0.021919478</internalNodes>
      <leafValues>-0.62437665 0.9984062 0.23622914 -0.019094786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0010331004 0 -1 734 -0.0041963807 -2 -3 735 0.00023520779</internalNodes>
      <leafValues>-0.46275643 -0.052862644 0.23583585 -0.07813256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.017332215 0 -1 737 0.010994213 -2 -3 521 -0.0050482196</internalNodes>
      <leafValues>-0.19917431 -1.1642839 0.2966337 -0.027435688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.003533328 0 -1 739 0.0012619272 -2 -3 740 0.0055833687</internalNodes>
      <leafValues>-0.121756315 0.15887882 0.37712163 -0.16959351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.006023409 0 -1 742 0.0020733834 -2 -3 743 -0.085424654</internalNodes>
      <leafValues>0.01034244 0.4056341 -0.80741113 -0.054962512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.03999207 0 -1 745 0.03644204 -2 -3 746 -4.6317436e-05</internalNodes>
      <leafValues>0.006889474 0.47129467 0.045727964 -0.120911054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.0010048964 0 -1 748 -0.0028356933 -2 -3 749 -0.002121388</internalNodes>
      <leafValues>-0.03033097 -0.6101722 -0.49445444 0.066171214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.04718744 0 -1 751 -0.012878191 -2 -3 752 0.0025681201</internalNodes>
      <leafValues>-0.12119331 0.07989286 -1.548365 0.6430441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -4.794313e-05 0 -1 754 -5.7676756e-05 -2 -3 755 0.1578489</internalNodes>
      <leafValues>0.2468453 -0.093634196 -0.04276194 -0.5087383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0017118038 0 -1 757 0.11191788 -2 -3 758 0.0099768145</internalNodes>
      <leafValues>0.0433754 -0.24469681 -0.23351757 -1.0437491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.031088289 0 -1 760 -0.06616622 -2 -3 761 0.00018903683</internalNodes>
      <leafValues>-0.9853078 -0.09749723 -0.10036166 0.12231231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.0021868316 0 -1 763 -0.016051687 -2 -3 764 -0.0011716015</internalNodes>
      <leafValues>0.3194493 -0.024113726 0.09330916 -0.20891099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 0.008041583 0 -1 766 -0.39518088 -2 -3 767 0.14276174</internalNodes>
      <leafValues>0.86353546 0.01940007 -0.35646078 0.723736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.007805153 0 -1 769 0.0073613273 -2 -3 770 -0.07135203</internalNodes>
      <leafValues>-0.8713088 0.822732 -0.153628 0.047332384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0015586443 0 -1 772 0.0037703118 -2 -3 773 0.0053794375</internalNodes>
      <leafValues>-0.029751755 -0.74721384 0.2510939 -0.21857281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.018928839 0 -1 775 0.05035833 -2 -3 776 0.018174967</internalNodes>
      <leafValues>-0.020765787 0.48255366 -0.4489258 0.944862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.3951105 0 -1 778 -0.0026291208 -2 -3 779 0.0014758632</internalNodes>
      <leafValues>2.1081977 -1.4670159 -0.056033626 0.1726109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.0034638594 0 -1 781 0.2973617 -2 -3 782 0.02495128</internalNodes>
      <leafValues>0.12694678 1.3298223 -0.16126415 0.15746127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.012584919 0 -1 784 -0.033518273 -2 -3 785 -0.0045651603</internalNodes>
      <leafValues>-0.15544721 0.24790278 -0.53652155 -0.038707495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.22594023 0 -1 787 0.00906559 -2 -3 788 0.006184062</internalNodes>
      <leafValues>0.9023469 -1.2534156 0.021152586 -0.30883124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0097705 0 -1 790 -0.021493593 -2 -3 791 0.04754073</internalNodes>
      <leafValues>-0.91948205 -0.012269551 -0.07257781 0.8223655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.077943966 0 -1 793 0.032925285 -2 -3 794 -6.941226e-05</internalNodes>
      <leafValues>-0.061554074 0.41380858 0.091598995 -0.15580095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.011024578 0 -1 796 -0.0071434584 -2 -3 797 0.012158394</internalNodes>
      <leafValues>0.15591618 -0.0142230345 -0.89929676 0.3373158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.052925043 0 -1 799 -0.02780405 -2 -3 800 -0.0011119227</internalNodes>
      <leafValues>-0.37775293 0.05750996 0.33176464 -0.20822822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.11037758 0 -1 802 -0.018595643 -2 -3 803 0.003011078</internalNodes>
      <leafValues>1.7811058 -0.34264484 0.03393483 -0.18577357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -6.648839e-05 0 -1 805 -0.0077242022 -2 -3 806 0.008485828</internalNodes>
      <leafValues>0.4726479 0.045223225 -0.23441558 0.03444292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0013429975 0 -1 808 0.00083291286 -2 -3 809 -0.21377693</internalNodes>
      <leafValues>-0.1051783 0.0847093 -1.719109 -0.22229283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.019417517 0 -1 811 0.028738499 -2 -3 812 0.011859249</internalNodes>
      <leafValues>0.31982988 -0.20442525 0.016353156 -0.22639744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0011455725 0 -1 814 -0.075583555 -2 -3 815 0.037414487</internalNodes>
      <leafValues>-0.29347485 0.05279484 -0.41453278 0.24853674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028896835 0 -1 817 -0.004032314 -2 -3 818 0.004365313</internalNodes>
      <leafValues>0.14134261 -0.023584804 -0.7414157 0.05635082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.0027434337 0 -1 820 0.017790893 -2 -3 821 0.005623563</internalNodes>
      <leafValues>-0.024346655 0.46652633 -0.014636674 -0.40993503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.06672045 0 -1 823 -0.0111408755 -2 -3 824 0.0037939923</internalNodes>
      <leafValues>0.5096903 -0.0073888297 -0.074573584 0.21574838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.016838824 0 -1 826 0.09910543 -2 -3 827 0.008885233</internalNodes>
      <leafValues>0.2429225 -0.38026163 -0.113187335 0.085224845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.24898809 0 -1 829 -0.0075770975 -2 -3 830 0.08516613</internalNodes>
      <leafValues>0.6530103 -0.7164694 0.08090979 -0.09730864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.05589285 0 -1 832 0.036639772 -2 -3 833 -0.044050194</internalNodes>
      <leafValues>-0.08158989 0.057139494 -3.3041275 -1.2238908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 -0.021767799 0 -1 835 0.033144772 -2 -3 836 -0.10805188</internalNodes>
      <leafValues>0.28121 -0.7354623 -0.3475747 0.0006318455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.002329352 0 -1 838 0.036771953 -2 -3 839 -0.009176701</internalNodes>
      <leafValues>-0.80420566 1.0287935 0.16829988 -0.021077245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 0.015789116 0 -1 841 0.009782545 -2 -3 842 0.14988574</internalNodes>
      <leafValues>-0.005420514 -0.73951757 0.2616906 -0.34785864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.031706482 0 -1 844 0.006573746 -2 -3 845 -0.0039057191</internalNodes>
      <leafValues>0.5218204 -0.86352557 -0.6326971 -0.0003973922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 846 -0.06772013 0 -1 847 0.1222911 -2 -3 848 -0.023649745</internalNodes>
      <leafValues>0.09968843 1.6240854 -0.17978533 0.035833586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.0018543112 0 -1 850 -0.0011514516 -2 -3 851 -0.0018194057</internalNodes>
      <leafValues>-1.0558754 -0.054435417 -0.21266256 0.047104456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 0.0008433595 0 -1 853 -0.01338442 -2 -3 854 0.014410698</internalNodes>
      <leafValues>0.20821702 -0.09746569 0.028621979 0.4379493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.020339519 0 -1 856 0.12287541 -2 -3 857 0.035212435</internalNodes>
      <leafValues>0.16095245 -0.8282757 -0.06816322 0.32951406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 -0.08663007 0 -1 859 0.00070877734 -2 -3 860 0.31530845</internalNodes>
      <leafValues>-0.47649223 0.13488643 0.031285577 -1.1831897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.0013583258 0 -1 861 0.044628747 -2 -3 862 -0.0069292504</internalNodes>
      <leafValues>-0.43684193 1.3614198 0.17335415 -0.024289465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00800963 0 -1 864 -0.03763673 -2 -3 865 0.0028477253</internalNodes>
      <leafValues>0.5438073 -0.37918368 -0.03280898 0.16313958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.010080909 0 -1 867 0.003339558 -2 -3 868 0.0028910977</internalNodes>
      <leafValues>0.74541867 -0.19124785 0.03018598 -0.18233982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.007595488 0 -1 870 -0.023271319 -2 -3 871 0.0014121521</internalNodes>
      <leafValues>1.1567696 -0.7444235 0.057130802 -0.10991542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.008659139 0 -1 873 0.045410097 -2 -3 874 -0.015853988</internalNodes>
      <leafValues>-0.68970317 0.67962354 0.17252874 -0.01998391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.002631992 0 -1 876 0.026049376 -2 -3 163 0.0014794332</internalNodes>
      <leafValues>0.054086436 0.6861018 -0.004593641 -0.19318071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0081160795 0 -1 878 0.0017970442 -2 -3 879 -0.15533294</internalNodes>
      <leafValues>-0.08863017 0.2894323 0.24080804 -0.11761148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.032195993 0 -1 881 0.028310988 -2 -3 882 0.021072056</internalNodes>
      <leafValues>-1.2972478 0.7252289 0.06307976 -0.17358772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.07524867 0 -1 884 0.0041462397 -2 -3 885 0.0021796282</internalNodes>
      <leafValues>-0.007624197 -0.64638716 0.1039514 1.003342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.0013800651 0 -1 681 -0.0030539234 -2 -3 887 -0.07172766</internalNodes>
      <leafValues>0.37252322 0.054826006 1.4060307 -0.07120541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.23552245 0 -1 889 0.14627576 -2 -3 890 0.0017803689</internalNodes>
      <leafValues>0.79383844 -1.1090438 -0.054648962 0.111313745</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>361</maxWeakCount>
    <stageThreshold>4.6561775</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.029260723 0 -1 716 -0.035339262 -2 -3 717 -0.0028614942</internalNodes>
      <leafValues>-0.46777695 0.47750002 -0.34774363 -0.004748236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0069136815 0 -1 719 -0.064884216 -2 -3 720 0.03188839</internalNodes>
      <leafValues>0.95730424 -0.89702475 0.058314115 -0.21736945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.00935287 0 -1 722 -0.021952963 -2 -3 723 -0.030664952</internalNodes>
      <leafValues>0.8096742 0.06625419 -0.42453724 -0.027193228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0026660776 0 -1 725 0.022155326 -2 -3 726 0.034112625</internalNodes>
      <leafValues>0.048753917 -0.41081503 -0.19041146 -1.5471253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.0041181827 0 -1 728 -0.009844919 -2 -3 729 -0.0058533596</internalNodes>
      <leafValues>0.64179313 -1.1331797 0.26171803 -0.008205025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.002453708 0 -1 731 0.034225814 -2 -3 732 -0.021919478</internalNodes>
      <leafValues>-0.62437665 0.9984062 0.23622914 -0.019094786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0010331004 0 -1 734 -0.0041963807 -2 -3 735 0.00023520779</internalNodes>
      <leafValues>-0.46275643 -0.052862644 0.23583585 -0.07813256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.017332215 0 -1 737 0.010994213 -2 -3 521 -0.0050482196</internalNodes>
      <leafValues>-0.19917431 -1.1642839 0.2966337 -0.027435688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.003533328 0 -1 739 0.0012619272 -2 -3 740 0.0055833687</internalNodes>
      <leafValues>-0.121756315 0.15887882 0.37712163 -0.16959351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.006023409 0 -1 742 0.0020733834 -2 -3 743 -0.085424654</internalNodes>
      <leafValues>0.01034244 0.4056341 -0.80741113 -0.054962512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.03999207 0 -1 745 0.03644204 -2 -3 746 -4.6317436e-05</internalNodes>
      <leafValues>0.006889474 0.47129467 0.045727964 -0.120911054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.0010048964 0 -1 748 -0.0028356933 -2 -3 749 -0.002121388</internalNodes>
      <leafValues>-0.03033097 -0.6101722 -0.49445444 0.066171214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.04718744 0 -1 751 -0.012878191 -2 -3 752 0.0025681201</internalNodes>
      <leafValues>-0.12119331 0.07989286 -1.548365 0.6430441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -4.794313e-05 0 -1 754 -5.7676756e-05 -2 -3 755 0.1578489</internalNodes>
      <leafValues>0.2468453 -0.093634196 -0.04276194 -0.5087383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0017118038 0 -1 757 0.11191788 -2 -3 758 0.0099768145</internalNodes>
      <leafValues>0.0433754 -0.24469681 -0.23351757 -1.0437491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.031088289 0 -1 760 -0.06616622 -2 -3 761 0.00018903683</internalNodes>
      <leafValues>-0.9853078 -0.09749723 -0.10036166 0.12231231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.0021868316 0 -1 763 -0.016051687 -2 -3 764 -0.0011716015</internalNodes>
      <leafValues>0.3194493 -0.024113726 0.09330916 -0.20891099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 0.008041583 0 -1 766 -0.39518088 -2 -3 767 0.14276174</internalNodes>
      <leafValues>0.86353546 0.01940007 -0.35646078 0.723736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.007805153 0 -1 769 0.0073613273 -2 -3 770 -0.07135203</internalNodes>
      <leafValues>-0.8713088 0.822732 -0.153628 0.047332384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0015586443 0 -1 772 0.0037703118 -2 -3 773 0.0053794375</internalNodes>
      <leafValues>-0.029751755 -0.74721384 0.2510939 -0.21857281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.018928839 0 -1 775 0.05035833 -2 -3 776 0.018174967</internalNodes>
      <leafValues>-0.020765787 0.48255366 -0.4489258 0.944862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.3951105 0 -1 778 -0.0026291208 -2 -3 779 0.0014758632</internalNodes>
      <leafValues>2.1081977 -1.4670159 -0.056033626 0.1726109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.0034638594 0 -1 781 0.2973617 -2 -3 782 0.02495128</internalNodes>
      <leafValues>0.12694678 1.3298223 -0.16126415 0.15746127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.012584919 0 -1 784 -0.033518273 -2 -3 785 -0.0045651603</internalNodes>
      <leafValues>-0.15544721 0.24790278 -0.53652155 -0.038707495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.22594023 0 -1 787 0.00906559 -2 -3 788 0.006184062</internalNodes>
      <leafValues>0.9023469 -1.2534156 0.021152586 -0.30883124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0097705 0 -1 790 -0.021493593 -2 -3 791 0.04754073</internalNodes>
      <leafValues>-0.91948205 -0.012269551 -0.07257781 0.8223655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.077943966 0 -1 793 0.032925285 -2 -3 794 -6.941226e-05</internalNodes>
      <leafValues>-0.061554074 0.41380858 0.091598995 -0.15580095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.011024578 0 -1 796 -0.0071434584 -2 -3 797 0.012158394</internalNodes>
      <leafValues>0.15591618 -0.0142230345 -0.89929676 0.3373158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.052925043 0 -1 799 -0.02780405 -2 -3 800 -0.0011119227</internalNodes>
      <leafValues>-0.37775293 0.05750996 0.33176464 -0.20822822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.11037758 0 -1 802 -0.018595643 -2 -3 803 0.003011078</internalNodes>
      <leafValues>1.7811058 -0.34264484 0.03393483 -0.18577357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -6.648839e-05 0 -1 805 -0.0077242022 -2 -3 806 0.008485828</internalNodes>
      <leafValues>0.4726479 0.045223225 -0.23441558 0.03444292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0013429975 0 -1 808 0.00083291286 -2 -3 809 -0.21377693</internalNodes>
      <leafValues>-0.1051783 0.0847093 -1.719109 -0.22229283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.019417517 0 -1 811 0.028738499 -2 -3 812 0.011859249</internalNodes>
      <leafValues>0.31982988 -0.20442525 0.016353156 -0.22639744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0011455725 0 -1 814 -0.075583555 -2 -3 815 0.037414487</internalNodes>
      <leafValues>-0.29347485 0.05279484 -0.41453278 0.24853674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028896835 0 -1 817 -0.004032314 -2 -3 818 0.004365313</internalNodes>
      <leafValues>0.14134261 -0.023584804 -0.7414157 0.05635082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.0027434337 0 -1 820 0.017790893 -2 -3 821 0.005623563</internalNodes>
      <leafValues>-0.024346655 0.46652633 -0.014636674 -0.40993503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.06672045 0 -1 823 -0.0111408755 -2 -3 824 0.0037939923</internalNodes>
      <leafValues>0.5096903 -0.0073888297 -0.074573584 0.21574838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.016838824 0 -1 826 0.09910543 -2 -3 827 0.008885233</internalNodes>
      <leafValues>0.2429225 -0.38026163 -0.113187335 0.085224845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.24898809 0 -1 829 -0.0075770975 -2 -3 830 0.08516613</internalNodes>
      <leafValues>0.6530103 -0.7164694 0.08090979 -0.09730864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.05589285 0 -1 832 0.036639772 -2 -3 833 -0.044050194</internalNodes>
      <leafValues>-0.08158989 0.057139494 -3.3041275 -1.2238908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 -0.021767799 0 -1 835 0.033144772 -2 -3 836 -0.10805188</internalNodes>
      <leafValues>0.28121 -0.7354623 -0.3475747 0.0006318455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.002329352 0 -1 838 0.036771953 -2 -3 839 -0.009176701</internalNodes>
      <leafValues>-0.80420566 1.0287935 0.16829988 -0.021077245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 0.015789116 0 -1 841 0.009782545 -2 -3 842 0.14988574</internalNodes>
      <leafValues>-0.005420514 -0.73951757 0.2616906 -0.34785864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.031706482 0 -1 844 0.006573746 -2 -3 845 -0.0039057191</internalNodes>
      <leafValues>0.5218204 -0.86352557 -0.6326971 -0.0003973922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 846 -0.06772013 0 -1 847 0.1222911 -2 -3 848 -0.023649745</internalNodes>
      <leafValues>0.09968843 1.6240854 -0.17978533 0.035833586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.0018543112 0 -1 850 -0.0011514516 -2 -3 851 -0.0018194057</internalNodes>
      <leafValues>-1.0558754 -0.054435417 -0.21266256 0.047104456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 0.0008433595 0 -1 853 -0.01338442 -2 -3 854 0.014410698</internalNodes>
      <leafValues>0.20821702 -0.09746569 0.028621979 0.4379493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.020339519 0 -1 856 0.12287541 -2 -3 857 0.035212435</internalNodes>
      <leafValues>0.16095245 -0.8282757 -0.06816322 0.32951406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 -0.08663007 0 -1 859 0.00070877734 -2 -3 860 0.31530845</internalNodes>
      <leafValues>-0.47649223 0.13488643 0.031285577 -1.1831897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.0013583258 0 -1 861 0.044628747 -2 -3 862 -0.0069292504</internalNodes>
      <leafValues>-0.43684193 1.3614198 0.17335415 -0.024289465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00800963 0 -1 864 -0.03763673 -2 -3 865 0.0028477253</internalNodes>
      <leafValues>0.5438073 -0.37918368 -0.03280898 0.16313958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.010080909 0 -1 867 0.003339558 -2 -3 868 0.0028910977</internalNodes>
      <leafValues>0.74541867 -0.19124785 0.03018598 -0.18233982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.007595488 0 -1 870 -0.023271319 -2 -3 871 0.0014121521</internalNodes>
      <leafValues>1.1567696 -0.7444235 0.057130802 -0.10991542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.008659139 0 -1 873 0.045410097 -2 -3 874 -0.015853988</internalNodes>
      <leafValues>-0.68970317 0.67962354 0.17252874 -0.01998391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.002631992 0 -1 876 0.026049376 -2 -3 163 0.0014794332</internalNodes>
      <leafValues>0.054086436 0.6861018 -0.004593641 -0.19318071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0081160795 0 -1 878 0.0017970442 -2 -3 879 -0.15533294</internalNodes>
      <leafValues>-0.08863017 0.2894323 0.24080804 -0.11761148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.032195993 0 -1 881 0.028310988 -2 -3 882 0.021072056</internalNodes>
      <leafValues>-1.2972478 0.7252289 0.06307976 -0.17358772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.07524867 0 -1 884 0.0041462397 -2 -3 885 0.0021796282</internalNodes>
      <leafValues>-0.007624197 -0.64638716 0.1039514 1.003342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.0013800651 0 -1 681 -0.0030539234 -2 -3 887 -0.07172766</internalNodes>
      <leafValues>0.37252322 0.054826006 1.4060307 -0.07120541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.23552245 0 -1 889 0.14627576 -2 -3 890 0.0017803689</internalNodes>
      <leafValues>0.79383844 -1.1090438 -0.054648962 0.111313745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.0019384511 0 -1 892 0.106963456 -2 -3 893 0.31684425</internalNodes>
      <leafValues>0.038456537 -0.5454344 -0.2639402 -1.3364338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.032309346 0 -1 895 -0.00043197811 -2 -3 896 0.0014120736</internalNodes>
      <leafValues>-0.05328192 0.059211288 -1.4197066 0.48263174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.0017524154 0 -1 898 -0.0017512981 -2 -3 899 0.016906988</internalNodes>
      <leafValues>-0.37813577 0.051150125 -0.28912815 0.34391004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 -4.9890776e-05 0 -1 901 -0.0053924145 -2 -3 902 0.011301007</internalNodes>
      <leafValues>-0.18984747 0.18080977 -0.23904207 0.033953544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.0546833 0 -1 904 0.029158212 -2 -3 905 -0.058504026</internalNodes>
      <leafValues>-0.0006437372 0.30702645 1.1758968 -0.55035335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 906 0.0090809995 0 -1 907 0.006456582 -2 -3 908 -0.014019379</internalNodes>
      <leafValues>-0.06245389 0.09319525 0.4203825 -0.61728567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 0.05084473 0 -1 910 0.012882523 -2 -3 911 -0.009627221</internalNodes>
      <leafValues>0.06382044 -0.11497539 0.24857143 -0.5085209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 -0.01713375 0 -1 913 -0.17406113 -2 -3 914 -0.09653571</internalNodes>
      <leafValues>-1.5314214 -0.25894463 -1.5481999 0.019005783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 0.0046821535 0 -1 916 -0.0039704414 -2 -3 917 0.06627858</internalNodes>
      <leafValues>-0.6890101 -0.040184148 0.11070009 0.8394084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.045746654 0 -1 919 0.41476834 -2 -3 920 -0.0119860545</internalNodes>
      <leafValues>-0.17016833 0.70205694 -0.3716921 0.06592425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 0.0032550974 0 -1 922 0.0008815519 -2 -3 923 -0.01691955</internalNodes>
      <leafValues>-0.0012285133 -0.35695672 -0.08348315 0.28920665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.11212805 0 -1 925 0.001729438 -2 -3 926 0.017032266</internalNodes>
      <leafValues>0.020442076 -0.2800169 1.6562113 -1.7610486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.0030265083 0 -1 928 0.103198275 -2 -3 929 0.010149177</internalNodes>
      <leafValues>0.27323452 -0.4872493 -0.0047654836 -0.19679467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 930 -0.018415235 0 -1 931 0.0008458303 -2 -3 932 -0.004969063</internalNodes>
      <leafValues>-0.047927167 0.740341 -0.5345307 0.0013633528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 -0.16735032 0 -1 934 -0.12778467 -2 -3 935 0.035981197</internalNodes>
      <leafValues>-0.8449349 0.61611235 -0.03742483 0.1596591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 936 -0.081010446 0 -1 937 4.5797875e-05 -2 -3 938 0.10259384</internalNodes>
      <leafValues>-0.67315054 0.14491759 0.043479603 -0.5080763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.0026972203 0 -1 940 -0.14365116 -2 -3 941 -0.0008455701</internalNodes>
      <leafValues>0.4008613 0.008951771 -0.32755178 0.032606486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.0042259647 0 -1 943 0.0035940357 -2 -3 944 -0.0031742514</internalNodes>
      <leafValues>-0.033329006 0.26730087 -0.65523565 -0.049416017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.012659395 0 -1 946 -0.015225995 -2 -3 947 -0.0004905211</internalNodes>
      <leafValues>0.24355277 -0.12280714 0.25104937 -0.014869331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.014108721 0 -1 949 0.15827331 -2 -3 950 0.41671628</internalNodes>
      <leafValues>-0.11400812 -1.0597758 0.04594001 -0.632271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.008826875 0 -1 952 0.0030952208 -2 -3 953 0.0051238006</internalNodes>
      <leafValues>0.025587503 0.4816664 -0.0041867364 -0.44467217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 -0.00060321094 0 -1 955 0.0011208833 -2 -3 956 0.19293621</internalNodes>
      <leafValues>0.1575642 -0.22240324 -0.07917112 1.1068683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.011970257 0 -1 958 0.008566264 -2 -3 959 0.0039178017</internalNodes>
      <leafValues>0.35085618 -0.31932002 -0.08268814 0.12675051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.03139329 0 -1 961 0.23636605 -2 -3 962 0.006977534</internalNodes>
      <leafValues>-0.03242497 0.84811586 -0.0028542774 0.71204513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.0024909237 0 -1 964 -0.018147368 -2 -3 965 0.00044184882</internalNodes>
      <leafValues>-0.58318454 -0.019870283 -0.0022337914 0.445452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.012651533 0 -1 967 0.0062548835 -2 -3 968 0.036806084</internalNodes>
      <leafValues>-0.62818587 0.35906726 0.010628636 0.7194966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 0.002998613 0 -1 970 0.00095058593 -2 -3 971 9.415664e-05</internalNodes>
      <leafValues>0.06487135 -0.28491676 0.016994376 -0.38415095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.003145291 0 -1 973 -0.00034374875 -2 -3 974 0.0038186451</internalNodes>
      <leafValues>-0.239739 0.010461078 0.2207646 -0.11081199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0012695615 0 -1 976 -0.0667167 -2 -3 977 0.02286297</internalNodes>
      <leafValues>1.4217317 -0.06691648 -0.023366135 0.25423515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 0.09841989 0 -1 979 -0.15527916 -2 -3 980 0.00086456665</internalNodes>
      <leafValues>-0.29502526 0.08577642 -0.22052434 0.16456565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 -0.26325113 0 -1 982 0.06430685 -2 -3 983 0.0026285676</internalNodes>
      <leafValues>0.19956766 1.9830655 0.017258767 -0.28870055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 -0.002041109 0 -1 985 0.015324155 -2 -3 986 -0.041658055</internalNodes>
      <leafValues>-0.53286725 1.1519927 -0.4624426 0.022126498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.03627481 0 -1 988 -0.020016577 -2 -3 989 0.0011493121</internalNodes>
      <leafValues>1.1970556 -0.6199141 0.045218583 -0.13076475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 990 -0.005151806 0 -1 991 0.09008901 -2 -3 992 5.3567044e-05</internalNodes>
      <leafValues>0.28369 -0.15094861 -0.11329557 0.06754483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 993 -0.005062158 0 -1 994 0.0064553386 -2 -3 995 0.0024969627</internalNodes>
      <leafValues>0.05539246 0.89298826 -0.00018073569 -0.4478774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 0.0008001097 0 -1 659 4.432332e-05 -2 -3 997 -0.024943303</internalNodes>
      <leafValues>-0.14211681 0.024192473 0.7145387 0.05102617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.00094743946 0 -1 999 0.0048590405 -2 -3 1000 0.0048859054</internalNodes>
      <leafValues>0.4750054 0.005185697 -0.09674188 0.069272906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 0.06294474 0 -1 1002 0.010678221 -2 -3 1003 0.019112563</internalNodes>
      <leafValues>-0.033411372 0.26219347 1.5121346 -1.0075852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.0132882185 0 -1 1005 0.0015271392 -2 -3 1006 0.005307596</internalNodes>
      <leafValues>0.056298636 -0.18325877 -0.45227465 0.47000018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.00088919187 0 -1 1008 0.0011042524 -2 -3 1009 -0.004713155</internalNodes>
      <leafValues>-0.40170905 0.07330333 0.3529954 0.003482006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 0.0049119433 0 -1 1011 -0.029555291 -2 -3 1012 -0.00044166643</internalNodes>
      <leafValues>0.29113004 -0.075753346 -0.16018859 0.27419668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0025978712 0 -1 1013 0.034093022 -2 -3 1014 0.09923811</internalNodes>
      <leafValues>-0.7822317 1.6150637 0.031308047 -0.38794935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.09797551 0 -1 1016 0.0012588976 -2 -3 1017 -0.076951236</internalNodes>
      <leafValues>-0.7838569 0.556148 0.29802144 -0.006180765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 0.2343004 0 -1 1019 4.54048e-05 -2 -3 1020 -0.0054173996</internalNodes>
      <leafValues>-0.052226897 0.07675776 2.327082 -1.551297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.0051253038 0 -1 1022 0.15467677 -2 -3 1023 -0.009637776</internalNodes>
      <leafValues>0.026548216 0.87632364 -0.6334012 -0.025820095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1024 0.32913312 0 -1 1025 0.00052344345 -2 -3 1026 0.0071472125</internalNodes>
      <leafValues>-0.0892688 0.10491538 1.6598159 -1.7478449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1027 -0.033322312 0 -1 1028 0.24390575 -2 -3 1029 -0.07672323</internalNodes>
      <leafValues>-0.10635253 0.62057537 -0.051158085 0.12481694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1030 -0.0009107053 0 -1 1031 -0.016335415 -2 -3 1032 -0.034799058</internalNodes>
      <leafValues>-0.1219853 0.2329739 1.4571288 -0.068760976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 -0.0007322485 0 -1 1034 -0.01455611 -2 -3 1035 0.03901892</internalNodes>
      <leafValues>0.37022606 0.01755817 0.017234785 -0.2220746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.008524633 0 -1 1037 -0.01596041 -2 -3 1038 0.0046981415</internalNodes>
      <leafValues>-0.903328 0.16829382 -0.007952859 -0.3708563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 0.0010361853 0 -1 1040 -0.33011657 -2 -3 622 -0.00088211615</internalNodes>
      <leafValues>0.93935955 0.04257983 -0.58127815 -0.03908745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 -0.004391785 0 -1 1042 0.2369155 -2 -3 1043 0.00622918</internalNodes>
      <leafValues>-0.05823472 -0.73189294 -0.039067693 0.12107642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.0554701 0 -1 1045 4.9964336e-05 -2 -3 1046 0.0021184091</internalNodes>
      <leafValues>-0.09351527 0.09932417 -2.0968323 1.2097417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.010470051 0 -1 1048 -0.01720561 -2 -3 1049 0.00046008255</internalNodes>
      <leafValues>-0.26466432 1.3187637 0.03412618 -0.12710613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1050 0.0009176961 0 -1 1051 -0.03191801 -2 -3 1052 0.0016147594</internalNodes>
      <leafValues>-0.5593018 -0.04929905 0.14551412 -0.14421536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 -0.00026902216 0 -1 1054 -0.013129694 -2 -3 1055 0.008728006</internalNodes>
      <leafValues>-0.32595205 -0.012545877 -0.004033774 0.23566769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 0.026567599 0 -1 1057 -0.0016448636 -2 -3 1058 -0.0011587684</internalNodes>
      <leafValues>0.111224376 -0.12302522 -0.1334354 0.20375875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 0.108380675 0 -1 682 -0.0015361691 -2 -3 1060 -0.19571492</internalNodes>
      <leafValues>0.15757003 -0.042067226 -1.1589193 -0.1657711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1061 -0.0020249088 0 -1 1062 -0.035123795 -2 -3 1063 0.0057156584</internalNodes>
      <leafValues>0.7225266 -0.5761407 -0.020490116 0.12770776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1064 0.0030754455 0 -1 1065 0.0018146229 -2 -3 1066 0.012803924</internalNodes>
      <leafValues>-0.019707441 -0.3801347 -0.038819045 0.30902174</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>421</maxWeakCount>
    <stageThreshold>5.261341</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.029260723 0 -1 716 -0.035339262 -2 -3 717 -0.0028614942</internalNodes>
      <leafValues>-0.46777695 0.47750002 -0.34774363 -0.004748236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0069136815 0 -1 719 -0.064884216 -2 -3 720 0.03188839</internalNodes>
      <leafValues>0.95730424 -0.89702475 0.058314115 -0.21736945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.00935287 0 -1 722 -0.021952963 -2 -3 723 -0.030664952</internalNodes>
      <leafValues>0.8096742 0.06625419 -0.42453724 -0.027193228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0026660776 0 -1 725 0.022155326 -2 -3 726 0.034112625</internalNodes>
      <leafValues>0.048753917 -0.41081503 -0.19041146 -1.5471253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.0041181827 0 -1 728 -0.009844919 -2 -3 729 -0.0058533596</internalNodes>
      <leafValues>0.64179313 -1.1331797 0.26171803 -0.008205025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.002453708 0 -1 731 0.034225814 -2 -3 732 -0.021919478</internalNodes>
      <leafValues>-0.62437665 0.9984062 0.23622914 -0.019094786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0010331004 0 -1 734 -0.0041963807 -2 -3 735 0.00023520779</internalNodes>
      <leafValues>-0.46275643 -0.052862644 0.23583585 -0.07813256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.017332215 0 -1 737 0.010994213 -2 -3 521 -0.0050482196</internalNodes>
      <leafValues>-0.19917431 -1.1642839 0.2966337 -0.027435688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.003533328 0 -1 739 0.0012619272 -2 -3 740 0.0055833687</internalNodes>
      <leafValues>-0.121756315 0.15887882 0.37712163 -0.16959351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.006023409 0 -1 742 0.0020733834 -2 -3 743 -0.085424654</internalNodes>
      <leafValues>0.01034244 0.4056341 -0.80741113 -0.054962512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.03999207 0 -1 745 0.03644204 -2 -3 746 -4.6317436e-05</internalNodes>
      <leafValues>0.006889474 0.47129467 0.045727964 -0.120911054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.0010048964 0 -1 748 -0.0028356933 -2 -3 749 -0.002121388</internalNodes>
      <leafValues>-0.03033097 -0.6101722 -0.49445444 0.066171214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.04718744 0 -1 751 -0.012878191 -2 -3 752 0.0025681201</internalNodes>
      <leafValues>-0.12119331 0.07989286 -1.548365 0.6430441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -4.794313e-05 0 -1 754 -5.7676756e-05 -2 -3 755 0.1578489</internalNodes>
      <leafValues>0.2468453 -0.093634196 -0.04276194 -0.5087383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0017118038 0 -1 757 0.11191788 -2 -3 758 0.0099768145</internalNodes>
      <leafValues>0.0433754 -0.24469681 -0.23351757 -1.0437491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.031088289 0 -1 760 -0.06616622 -2 -3 761 0.00018903683</internalNodes>
      <leafValues>-0.9853078 -0.09749723 -0.10036166 0.12231231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.0021868316 0 -1 763 -0.016051687 -2 -3 764 -0.0011716015</internalNodes>
      <leafValues>0.3194493 -0.024113726 0.09330916 -0.20891099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 0.008041583 0 -1 766 -0.39518088 -2 -3 767 0.14276174</internalNodes>
      <leafValues>0.86353546 0.01940007 -0.35646078 0.723736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.007805153 0 -1 769 0.0073613273 -2 -3 770 -0.07135203</internalNodes>
      <leafValues>-0.8713088 0.822732 -0.153628 0.047332384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0015586443 0 -1 772 0.0037703118 -2 -3 773 0.0053794375</internalNodes>
      <leafValues>-0.029751755 -0.74721384 0.2510939 -0.21857281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.018928839 0 -1 775 0.05035833 -2 -3 776 0.018174967</internalNodes>
      <leafValues>-0.020765787 0.48255366 -0.4489258 0.944862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.3951105 0 -1 778 -0.0026291208 -2 -3 779 0.0014758632</internalNodes>
      <leafValues>2.1081977 -1.4670159 -0.056033626 0.1726109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.0034638594 0 -1 781 0.2973617 -2 -3 782 0.02495128</internalNodes>
      <leafValues>0.12694678 1.3298223 -0.16126415 0.15746127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.012584919 0 -1 784 -0.033518273 -2 -3 785 -0.0045651603</internalNodes>
      <leafValues>-0.15544721 0.24790278 -0.53652155 -0.038707495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.22594023 0 -1 787 0.00906559 -2 -3 788 0.006184062</internalNodes>
      <leafValues>0.9023469 -1.2534156 0.021152586 -0.30883124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0097705 0 -1 790 -0.021493593 -2 -3 791 0.04754073</internalNodes>
      <leafValues>-0.91948205 -0.012269551 -0.07257781 0.8223655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.077943966 0 -1 793 0.032925285 -2 -3 794 -6.941226e-05</internalNodes>
      <leafValues>-0.061554074 0.41380858 0.091598995 -0.15580095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.011024578 0 -1 796 -0.0071434584 -2 -3 797 0.012158394</internalNodes>
      <leafValues>0.15591618 -0.0142230345 -0.89929676 0.3373158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.052925043 0 -1 799 -0.02780405 -2 -3 800 -0.0011119227</internalNodes>
      <leafValues>-0.37775293 0.05750996 0.33176464 -0.20822822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.11037758 0 -1 802 -0.018595643 -2 -3 803 0.003011078</internalNodes>
      <leafValues>1.7811058 -0.34264484 0.03393483 -0.18577357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -6.648839e-05 0 -1 805 -0.0077242022 -2 -3 806 0.008485828</internalNodes>
      <leafValues>0.4726479 0.045223225 -0.23441558 0.03444292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0013429975 0 -1 808 0.00083291286 -2 -3 809 -0.21377693</internalNodes>
      <leafValues>-0.1051783 0.0847093 -1.719109 -0.22229283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.019417517 0 -1 811 0.028738499 -2 -3 812 0.011859249</internalNodes>
      <leafValues>0.31982988 -0.20442525 0.016353156 -0.22639744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0011455725 0 -1 814 -0.075583555 -2 -3 815 0.037414487</internalNodes>
      <leafValues>-0.29347485 0.05279484 -0.41453278 0.24853674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028896835 0 -1 817 -0.004032314 -2 -3 818 0.004365313</internalNodes>
      <leafValues>0.14134261 -0.023584804 -0.7414157 0.05635082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.0027434337 0 -1 820 0.017790893 -2 -3 821 0.005623563</internalNodes>
      <leafValues>-0.024346655 0.46652633 -0.014636674 -0.40993503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.06672045 0 -1 823 -0.0111408755 -2 -3 824 0.0037939923</internalNodes>
      <leafValues>0.5096903 -0.0073888297 -0.074573584 0.21574838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.016838824 0 -1 826 0.09910543 -2 -3 827 0.008885233</internalNodes>
      <leafValues>0.2429225 -0.38026163 -0.113187335 0.085224845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.24898809 0 -1 829 -0.0075770975 -2 -3 830 0.08516613</internalNodes>
      <leafValues>0.6530103 -0.7164694 0.08090979 -0.09730864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.05589285 0 -1 832 0.036639772 -2 -3 833 -0.044050194</internalNodes>
      <leafValues>-0.08158989 0.057139494 -3.3041275 -1.2238908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 -0.021767799 0 -1 835 0.033144772 -2 -3 836 -0.10805188</internalNodes>
      <leafValues>0.28121 -0.7354623 -0.3475747 0.0006318455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.002329352 0 -1 838 0.036771953 -2 -3 839 -0.009176701</internalNodes>
      <leafValues>-0.80420566 1.0287935 0.16829988 -0.021077245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 0.015789116 0 -1 841 0.009782545 -2 -3 842 0.14988574</internalNodes>
      <leafValues>-0.005420514 -0.73951757 0.2616906 -0.34785864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.031706482 0 -1 844 0.006573746 -2 -3 845 -0.0039057191</internalNodes>
      <leafValues>0.5218204 -0.86352557 -0.6326971 -0.0003973922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 846 -0.06772013 0 -1 847 0.1222911 -2 -3 848 -0.023649745</internalNodes>
      <leafValues>0.09968843 1.6240854 -0.17978533 0.035833586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.0018543112 0 -1 850 -0.0011514516 -2 -3 851 -0.0018194057</internalNodes>
      <leafValues>-1.0558754 -0.054435417 -0.21266256 0.047104456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 0.0008433595 0 -1 853 -0.01338442 -2 -3 854 0.014410698</internalNodes>
      <leafValues>0.20821702 -0.09746569 0.028621979 0.4379493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.020339519 0 -1 856 0.12287541 -2 -3 857 0.035212435</internalNodes>
      <leafValues>0.16095245 -0.8282757 -0.06816322 0.32951406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 -0.08663007 0 -1 859 0.00070877734 -2 -3 860 0.31530845</internalNodes>
      <leafValues>-0.47649223 0.13488643 0.031285577 -1.1831897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.0013583258 0 -1 861 0.044628747 -2 -3 862 -0.0069292504</internalNodes>
      <leafValues>-0.43684193 1.3614198 0.17335415 -0.024289465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00800963 0 -1 864 -0.03763673 -2 -3 865 0.0028477253</internalNodes>
      <leafValues>0.5438073 -0.37918368 -0.03280898 0.16313958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.010080909 0 -1 867 0.003339558 -2 -3 868 0.0028910977</internalNodes>
      <leafValues>0.74541867 -0.19124785 0.03018598 -0.18233982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.007595488 0 -1 870 -0.023271319 -2 -3 871 0.0014121521</internalNodes>
      <leafValues>1.1567696 -0.7444235 0.057130802 -0.10991542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.008659139 0 -1 873 0.045410097 -2 -3 874 -0.015853988</internalNodes>
      <leafValues>-0.68970317 0.67962354 0.17252874 -0.01998391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.002631992 0 -1 876 0.026049376 -2 -3 163 0.0014794332</internalNodes>
      <leafValues>0.054086436 0.6861018 -0.004593641 -0.19318071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0081160795 0 -1 878 0.0017970442 -2 -3 879 -0.15533294</internalNodes>
      <leafValues>-0.08863017 0.2894323 0.24080804 -0.11761148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.032195993 0 -1 881 0.028310988 -2 -3 882 0.021072056</internalNodes>
      <leafValues>-1.2972478 0.7252289 0.06307976 -0.17358772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.07524867 0 -1 884 0.0041462397 -2 -3 885 0.0021796282</internalNodes>
      <leafValues>-0.007624197 -0.64638716 0.1039514 1.003342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.0013800651 0 -1 681 -0.0030539234 -2 -3 887 -0.07172766</internalNodes>
      <leafValues>0.37252322 0.054826006 1.4060307 -0.07120541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.23552245 0 -1 889 0.14627576 -2 -3 890 0.0017803689</internalNodes>
      <leafValues>0.79383844 -1.1090438 -0.054648962 0.111313745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.0019384511 0 -1 892 0.106963456 -2 -3 893 0.31684425</internalNodes>
      <leafValues>0.038456537 -0.5454344 -0.2639402 -1.3364338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.032309346 0 -1 895 -0.00043197811 -2 -3 896 0.0014120736</internalNodes>
      <leafValues>-0.05328192 0.059211288 -1.4197066 0.48263174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.0017524154 0 -1 898 -0.0017512981 -2 -3 899 0.016906988</internalNodes>
      <leafValues>-0.37813577 0.051150125 -0.28912815 0.34391004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 -4.9890776e-05 0 -1 901 -0.0053924145 -2 -3 902 0.011301007</internalNodes>
      <leafValues>-0.18984747 0.18080977 -0.23904207 0.033953544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.0546833 0 -1 904 0.029158212 -2 -3 905 -0.058504026</internalNodes>
      <leafValues>-0.0006437372 0.30702645 1.1758968 -0.55035335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 906 0.0090809995 0 -1 907 0.006456582 -2 -3 908 -0.014019379</internalNodes>
      <leafValues>-0.06245389 0.09319525 0.4203825 -0.61728567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 0.05084473 0 -1 910 0.012882523 -2 -3 911 -0.009627221</internalNodes>
      <leafValues>0.06382044 -0.11497539 0.24857143 -0.5085209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 -0.01713375 0 -1 913 -0.17406113 -2 -3 914 -0.09653571</internalNodes>
      <leafValues>-1.5314214 -0.25894463 -1.5481999 0.019005783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 0.0046821535 0 -1 916 -0.0039704414 -2 -3 917 0.06627858</internalNodes>
      <leafValues>-0.6890101 -0.040184148 0.11070009 0.8394084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.045746654 0 -1 919 0.41476834 -2 -3 920 -0.0119860545</internalNodes>
      <leafValues>-0.17016833 0.70205694 -0.3716921 0.06592425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 0.0032550974 0 -1 922 0.0008815519 -2 -3 923 -0.01691955</internalNodes>
      <leafValues>-0.0012285133 -0.35695672 -0.08348315 0.28920665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.11212805 0 -1 925 0.001729438 -2 -3 926 0.017032266</internalNodes>
      <leafValues>0.020442076 -0.2800169 1.6562113 -1.7610486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.0030265083 0 -1 928 0.103198275 -2 -3 929 0.010149177</internalNodes>
      <leafValues>0.27323452 -0.4872493 -0.0047654836 -0.19679467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 930 -0.018415235 0 -1 931 0.0008458303 -2 -3 932 -0.004969063</internalNodes>
      <leafValues>-0.047927167 0.740341 -0.5345307 0.0013633528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 -0.16735032 0 -1 934 -0.12778467 -2 -3 935 0.035981197</internalNodes>
      <leafValues>-0.8449349 0.61611235 -0.03742483 0.1596591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 936 -0.081010446 0 -1 937 4.5797875e-05 -2 -3 938 0.10259384</internalNodes>
      <leafValues>-0.67315054 0.14491759 0.043479603 -0.5080763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.0026972203 0 -1 940 -0.14365116 -2 -3 941 -0.0008455701</internalNodes>
      <leafValues>0.4008613 0.008951771 -0.32755178 0.032606486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.0042259647 0 -1 943 0.0035940357 -2 -3 944 -0.0031742514</internalNodes>
      <leafValues>-0.033329006 0.26730087 -0.65523565 -0.049416017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.012659395 0 -1 946 -0.015225995 -2 -3 947 -0.0004905211</internalNodes>
      <leafValues>0.24355277 -0.12280714 0.25104937 -0.014869331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.014108721 0 -1 949 0.15827331 -2 -3 950 0.41671628</internalNodes>
      <leafValues>-0.11400812 -1.0597758 0.04594001 -0.632271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.008826875 0 -1 952 0.0030952208 -2 -3 953 0.0051238006</internalNodes>
      <leafValues>0.025587503 0.4816664 -0.0041867364 -0.44467217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 -0.00060321094 0 -1 955 0.0011208833 -2 -3 956 0.19293621</internalNodes>
      <leafValues>0.1575642 -0.22240324 -0.07917112 1.1068683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.011970257 0 -1 958 0.008566264 -2 -3 959 0.0039178017</internalNodes>
      <leafValues>0.35085618 -0.31932002 -0.08268814 0.12675051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.03139329 0 -1 961 0.23636605 -2 -3 962 0.006977534</internalNodes>
      <leafValues>-0.03242497 0.84811586 -0.0028542774 0.71204513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.0024909237 0 -1 964 -0.018147368 -2 -3 965 0.00044184882</internalNodes>
      <leafValues>-0.58318454 -0.019870283 -0.0022337914 0.445452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.012651533 0 -1 967 0.0062548835 -2 -3 968 0.036806084</internalNodes>
      <leafValues>-0.62818587 0.35906726 0.010628636 0.7194966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 0.002998613 0 -1 970 0.00095058593 -2 -3 971 9.415664e-05</internalNodes>
      <leafValues>0.06487135 -0.28491676 0.016994376 -0.38415095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.003145291 0 -1 973 -0.00034374875 -2 -3 974 0.0038186451</internalNodes>
      <leafValues>-0.239739 0.010461078 0.2207646 -0.11081199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0012695615 0 -1 976 -0.0667167 -2 -3 977 0.02286297</internalNodes>
      <leafValues>1.4217317 -0.06691648 -0.023366135 0.25423515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 0.09841989 0 -1 979 -0.15527916 -2 -3 980 0.00086456665</internalNodes>
      <leafValues>-0.29502526 0.08577642 -0.22052434 0.16456565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 -0.26325113 0 -1 982 0.06430685 -2 -3 983 0.0026285676</internalNodes>
      <leafValues>0.19956766 1.9830655 0.017258767 -0.28870055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 -0.002041109 0 -1 985 0.015324155 -2 -3 986 -0.041658055</internalNodes>
      <leafValues>-0.53286725 1.1519927 -0.4624426 0.022126498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.03627481 0 -1 988 -0.020016577 -2 -3 989 0.0011493121</internalNodes>
      <leafValues>1.1970556 -0.6199141 0.045218583 -0.13076475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 990 -0.005151806 0 -1 991 0.09008901 -2 -3 992 5.3567044e-05</internalNodes>
      <leafValues>0.28369 -0.15094861 -0.11329557 0.06754483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 993 -0.005062158 0 -1 994 0.0064553386 -2 -3 995 0.0024969627</internalNodes>
      <leafValues>0.05539246 0.89298826 -0.00018073569 -0.4478774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 0.0008001097 0 -1 659 4.432332e-05 -2 -3 997 -0.024943303</internalNodes>
      <leafValues>-0.14211681 0.024192473 0.7145387 0.05102617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.00094743946 0 -1 999 0.0048590405 -2 -3 1000 0.0048859054</internalNodes>
      <leafValues>0.4750054 0.005185697 -0.09674188 0.069272906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 0.06294474 0 -1 1002 0.010678221 -2 -3 1003 0.019112563</internalNodes>
      <leafValues>-0.033411372 0.26219347 1.5121346 -1.0075852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.0132882185 0 -1 1005 0.0015271392 -2 -3 1006 0.005307596</internalNodes>
      <leafValues>0.056298636 -0.18325877 -0.45227465 0.47000018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.00088919187 0 -1 1008 0.0011042524 -2 -3 1009 -0.004713155</internalNodes>
      <leafValues>-0.40170905 0.07330333 0.3529954 0.003482006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 0.0049119433 0 -1 1011 -0.029555291 -2 -3 1012 -0.00044166643</internalNodes>
      <leafValues>0.29113004 -0.075753346 -0.16018859 0.27419668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0025978712 0 -1 1013 0.034093022 -2 -3 1014 0.09923811</internalNodes>
      <leafValues>-0.7822317 1.6150637 0.031308047 -0.38794935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.09797551 0 -1 1016 0.0012588976 -2 -3 1017 -0.076951236</internalNodes>
      <leafValues>-0.7838569 0.556148 0.29802144 -0.006180765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 0.2343004 0 -1 1019 4.54048e-05 -2 -3 1020 -0.0054173996</internalNodes>
      <leafValues>-0.052226897 0.07675776 2.327082 -1.551297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.0051253038 0 -1 1022 0.15467677 -2 -3 1023 -0.009637776</internalNodes>
      <leafValues>0.026548216 0.87632364 -0.6334012 -0.025820095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1024 0.32913312 0 -1 1025 0.00052344345 -2 -3 1026 0.0071472125</internalNodes>
      <leafValues>-0.0892688 0.10491538 1.6598159 -1.7478449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1027 -0.033322312 0 -1 1028 0.24390575 -2 -3 1029 -0.07672323</internalNodes>
      <leafValues>-0.10635253 0.62057537 -0.051158085 0.12481694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1030 -0.0009107053 0 -1 1031 -0.016335415 -2 -3 1032 -0.034799058</internalNodes>
      <leafValues>-0.1219853 0.2329739 1.4571288 -0.068760976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 -0.0007322485 0 -1 1034 -0.01455611 -2 -3 1035 0.03901892</internalNodes>
      <leafValues>0.37022606 0.01755817 0.017234785 -0.2220746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.008524633 0 -1 1037 -0.01596041 -2 -3 1038 0.0046981415</internalNodes>
      <leafValues>-0.903328 0.16829382 -0.007952859 -0.3708563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 0.0010361853 0 -1 1040 -0.33011657 -2 -3 622 -0.00088211615</internalNodes>
      <leafValues>0.93935955 0.04257983 -0.58127815 -0.03908745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 -0.004391785 0 -1 1042 0.2369155 -2 -3 1043 0.00622918</internalNodes>
      <leafValues>-0.05823472 -0.73189294 -0.039067693 0.12107642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.0554701 0 -1 1045 4.9964336e-05 -2 -3 1046 0.0021184091</internalNodes>
      <leafValues>-0.09351527 0.09932417 -2.0968323 1.2097417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.010470051 0 -1 1048 -0.01720561 -2 -3 1049 0.00046008255</internalNodes>
      <leafValues>-0.26466432 1.3187637 0.03412618 -0.12710613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1050 0.0009176961 0 -1 1051 -0.03191801 -2 -3 1052 0.0016147594</internalNodes>
      <leafValues>-0.5593018 -0.04929905 0.14551412 -0.14421536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 -0.00026902216 0 -1 1054 -0.013129694 -2 -3 1055 0.008728006</internalNodes>
      <leafValues>-0.32595205 -0.012545877 -0.004033774 0.23566769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 0.026567599 0 -1 1057 -0.0016448636 -2 -3 1058 -0.0011587684</internalNodes>
      <leafValues>0.111224376 -0.12302522 -0.1334354 0.20375875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 0.108380675 0 -1 682 -0.0015361691 -2 -3 1060 -0.19571492</internalNodes>
      <leafValues>0.15757003 -0.042067226 -1.1589193 -0.1657711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1061 -0.0020249088 0 -1 1062 -0.035123795 -2 -3 1063 0.0057156584</internalNodes>
      <leafValues>0.7225266 -0.5761407 -0.020490116 0.12770776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1064 0.0030754455 0 -1 1065 0.0018146229 -2 -3 1066 0.012803924</internalNodes>
      <leafValues>-0.019707441 -0.3801347 -0.038819045 0.30902174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1067 0.011301264 0 -1 1068 0.00881551 -2 -3 1069 0.02389685</internalNodes>
      <leafValues>-0.045895208 0.090319596 -0.7770567 1.5095912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 -0.0027585574 0 -1 1071 -0.0029105865 -2 -3 1072 0.1474492</internalNodes>
      <leafValues>0.15332088 -0.47072124 0.024387695 1.3667744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1073 -0.048739713 0 -1 1074 0.0006783877 -2 -3 1075 -0.051664315</internalNodes>
      <leafValues>-0.8174626 -0.05445339 -0.20016941 0.059607748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1076 -0.0052075554 0 -1 1077 -0.009606724 -2 -3 1078 0.012227515</internalNodes>
      <leafValues>-1.4369243 -0.19676796 -0.05847838 0.085394666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 0.018264873 0 -1 1080 0.5664821 -2 -3 1081 -0.07092046</internalNodes>
      <leafValues>-0.009425019 -0.79732996 -1.408487 0.53263474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1082 -0.00505626 0 -1 1083 0.036609758 -2 -3 1084 0.2849422</internalNodes>
      <leafValues>-0.52871454 0.27818385 0.034375053 -0.56664276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.0020245868 0 -1 1086 0.19829015 -2 -3 1087 0.013435492</internalNodes>
      <leafValues>-0.5472692 0.7559476 -0.016870454 0.19196275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.17374508 0 -1 1089 -0.003517548 -2 -3 1090 -0.34565258</internalNodes>
      <leafValues>0.6924269 -1.0130844 0.5470154 -0.011780568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1091 -0.011262581 0 -1 1092 0.0094611375 -2 -3 1093 -0.09320675</internalNodes>
      <leafValues>1.4359882 3.9950855 -0.38830262 0.008689624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.016526699 0 -1 1095 0.044036783 -2 -3 1096 -0.32673702</internalNodes>
      <leafValues>-0.0070053088 -0.32473233 -1.5420384 0.26408806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 0.0021597664 0 -1 1098 -0.049803093 -2 -3 1099 -0.03472033</internalNodes>
      <leafValues>-0.5288805 0.07664006 0.2587464 -0.14189102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.0023403692 0 -1 1101 0.004385743 -2 -3 1102 0.03051087</internalNodes>
      <leafValues>-0.022685375 -0.43298003 -0.009453453 0.2898902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 0.3049943 0 -1 1104 0.07680124 -2 -3 1105 0.011023012</internalNodes>
      <leafValues>-0.0032469772 0.49412113 -1.5617528 1.9076613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.38057327 0 -1 1107 0.14802024 -2 -3 1108 0.003928331</internalNodes>
      <leafValues>0.5739661 -0.93059355 0.031424493 -0.14282298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1109 0.03690714 0 -1 1110 -0.029717792 -2 -3 1111 0.053291574</internalNodes>
      <leafValues>-0.12332878 0.010756157 0.37992573 -0.54703206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.012990955 0 -1 1113 -0.007497996 -2 -3 1114 -0.00059182546</internalNodes>
      <leafValues>0.51462066 0.032937843 0.021250295 -0.15745412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.04484632 0 -1 1116 -0.071314976 -2 -3 1117 0.01816885</internalNodes>
      <leafValues>1.1473923 -0.333631 0.035079833 -0.24863975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1118 -0.008584896 0 -1 1119 -0.008121321 -2 -3 1120 -0.027691633</internalNodes>
      <leafValues>0.6843692 -0.60823065 0.24188317 -0.015099476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1121 0.25017422 0 -1 1122 0.01541237 -2 -3 1123 -0.09692162</internalNodes>
      <leafValues>-0.034612935 0.17805341 -1.6036092 -0.086696856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 0.0012361638 0 -1 1125 0.0084713735 -2 -3 1126 0.6306062</internalNodes>
      <leafValues>-0.09976866 0.19824848 0.1167588 -0.5228587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.0254126 0 -1 1128 0.03858246 -2 -3 1129 -0.3369769</internalNodes>
      <leafValues>0.012459358 -0.6241259 1.5879 -1.6934527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 -0.0028569559 0 -1 1131 0.00033773016 -2 -3 1132 0.02454579</internalNodes>
      <leafValues>-0.12088187 0.25128937 0.0045752097 -0.33389017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.008753277 0 -1 1134 0.074367136 -2 -3 1135 -0.10100785</internalNodes>
      <leafValues>0.013916471 -0.32255372 2.5150476 -0.7207001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -6.696067e-05 0 -1 1137 -0.00036578084 -2 -3 1138 0.0046982374</internalNodes>
      <leafValues>0.21307372 -0.030006018 -0.12908809 0.15036257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.015038051 0 -1 1140 -0.007845882 -2 -3 1141 0.6876924</internalNodes>
      <leafValues>-0.17862861 0.23874909 -0.010562252 -0.42837468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 0.020297445 0 -1 1143 0.17839125 -2 -3 1144 -0.0014151407</internalNodes>
      <leafValues>0.045325276 -0.1481125 -0.6462667 -0.026586713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0007504048 0 -1 373 -0.021185989 -2 -3 1146 0.012503959</internalNodes>
      <leafValues>-0.50094414 -0.026275208 0.17103131 -0.32961175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.008287692 0 -1 1148 -0.1683554 -2 -3 1149 0.02157063</internalNodes>
      <leafValues>-1.7557743 -0.4556151 0.0008634428 0.3056385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 -0.1658409 0 -1 1151 -0.16647863 -2 -3 1152 -0.1111512</internalNodes>
      <leafValues>0.20944399 -0.71033865 0.2311531 0.0021579273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1153 -0.24075462 0 -1 1154 -0.04288306 -2 -3 1155 -0.037850924</internalNodes>
      <leafValues>-1.1070802 1.1285874 -1.3103952 -0.007931348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 -0.00025041008 0 -1 1157 0.006739488 -2 -3 1158 -0.026795693</internalNodes>
      <leafValues>0.19185299 -0.18159613 -0.3684125 -0.021561919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 -0.038158383 0 -1 1160 0.021977305 -2 -3 1161 0.00622122</internalNodes>
      <leafValues>0.46608984 -1.014813 -0.046503473 0.16588889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 0.002119058 0 -1 1163 -0.012197811 -2 -3 1164 0.72933346</internalNodes>
      <leafValues>0.26813796 0.002315278 -0.19267048 -2.3246605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 -0.0071854875 0 -1 1166 -0.0027679296 -2 -3 1167 0.016288802</internalNodes>
      <leafValues>0.10405987 -0.20143208 -0.015701924 0.23843277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.065453336 0 -1 1169 -0.004297084 -2 -3 1170 -0.0032764394</internalNodes>
      <leafValues>2.1066573 -1.9320279 -0.65392625 0.00918669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 -0.010482907 0 -1 1172 -0.034259558 -2 -3 1173 0.036412627</internalNodes>
      <leafValues>1.1685702 -0.3660944 0.006428887 0.2269358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 0.08743036 0 -1 1175 -0.017054738 -2 -3 1176 0.011297373</internalNodes>
      <leafValues>0.19951947 -0.015343237 -1.1571585 0.66558754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1177 -0.0032306134 0 -1 1178 -0.0253723 -2 -3 1179 0.093432814</internalNodes>
      <leafValues>-0.7615935 0.022570826 0.029156664 -0.38397706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1180 0.0006367739 0 -1 1181 -0.01539696 -2 -3 1182 0.02422102</internalNodes>
      <leafValues>-0.54977477 -0.037321642 -0.010373709 0.35516056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 -0.0013767265 0 -1 1183 -0.08224521 -2 -3 1184 0.23036438</internalNodes>
      <leafValues>1.1193098 0.12583354 -0.039614607 -0.52697015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1185 0.027522258 0 -1 1186 0.17776239 -2 -3 1187 0.09224293</internalNodes>
      <leafValues>0.026299851 0.8910297 -0.3130535 0.9540771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1188 0.0011004331 0 -1 1189 0.11277582 -2 -3 1190 -0.046432532</internalNodes>
      <leafValues>-0.042532757 -1.7009548 -0.23544763 0.24324778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 0.034146167 0 -1 1192 -0.025729604 -2 -3 1193 0.017115572</internalNodes>
      <leafValues>1.2455988 0.004578984 -0.3155535 -2.005919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1194 -0.052871235 0 -1 1195 -0.079477884 -2 -3 1196 -0.003559923</internalNodes>
      <leafValues>0.92351425 -0.3381097 0.13402675 -0.012782317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 -0.0010332845 0 -1 1198 -0.02160455 -2 -3 1199 6.118218e-05</internalNodes>
      <leafValues>1.0747337 -0.32590568 -0.05076635 0.12828898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 -0.009580817 0 -1 1201 0.0019817392 -2 -3 1202 0.0032406491</internalNodes>
      <leafValues>0.186472 -0.13500884 -0.038317878 -0.7124663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 -0.036337152 0 -1 1204 -0.039745018 -2 -3 1205 0.041362245</internalNodes>
      <leafValues>0.7184234 -0.9829861 0.03477964 -0.12158012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1206 -0.008031212 0 -1 1207 0.019948438 -2 -3 1208 0.0019081058</internalNodes>
      <leafValues>0.3857722 -0.7095714 -0.0509922 0.09878131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 0.1201941 0 -1 1210 -0.011726836 -2 -3 1211 0.03472209</internalNodes>
      <leafValues>-0.21501131 0.06890205 0.121392824 -0.10167575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1212 -0.4311788 0 -1 1213 -0.029048553 -2 -3 1214 0.20310263</internalNodes>
      <leafValues>2.033496 0.15212119 0.0013936696 -0.5751085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 0.0051516774 0 -1 1216 -0.10366475 -2 -3 1217 0.001583871</internalNodes>
      <leafValues>0.122418866 -0.048650157 0.058665387 0.70086056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 0.07621862 0 -1 1219 0.0049255555 -2 -3 1220 0.03754965</internalNodes>
      <leafValues>0.04254068 -0.50554824 -0.2603612 0.4081402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1221 -0.0010333282 0 -1 1222 0.13341928 -2 -3 1223 0.0010914869</internalNodes>
      <leafValues>-0.24734822 0.72665364 0.07625311 -0.254739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1224 -0.015671322 0 -1 1225 -0.020276038 -2 -3 1226 -0.0030438555</internalNodes>
      <leafValues>0.476974 0.0016728666 0.2027306 -0.096076965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 -0.0045984825 0 -1 1228 -0.0071054376 -2 -3 1229 0.008950729</internalNodes>
      <leafValues>1.1130037 -1.3356471 0.012741131 -0.64468855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.0022436958 0 -1 1231 0.0028554709 -2 -3 1232 -0.108534776</internalNodes>
      <leafValues>0.03175905 -0.58598995 1.0904415 -0.3848224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1233 -0.011795515 0 -1 1234 -0.0025669574 -2 -3 1235 -0.024959104</internalNodes>
      <leafValues>0.34672153 -0.01355791 -0.25910106 0.014360314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1236 -0.023173172 0 -1 1237 0.04602624 -2 -3 1238 0.080754235</internalNodes>
      <leafValues>-0.1651856 0.23376587 0.039991207 0.8603326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 -0.04169727 0 -1 1240 0.032664165 -2 -3 1241 -0.0073171426</internalNodes>
      <leafValues>0.4219901 -0.579136 -0.2837096 0.0011052592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 0.0070363036 0 -1 1243 0.005467201 -2 -3 1244 -0.016962491</internalNodes>
      <leafValues>-0.0347574 0.12156052 2.6281219 -1.2952747</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>481</maxWeakCount>
    <stageThreshold>5.9250655</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.029260723 0 -1 716 -0.035339262 -2 -3 717 -0.0028614942</internalNodes>
      <leafValues>-0.46777695 0.47750002 -0.34774363 -0.004748236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0069136815 0 -1 719 -0.064884216 -2 -3 720 0.03188839</internalNodes>
      <leafValues>0.95730424 -0.89702475 0.058314115 -0.21736945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.00935287 0 -1 722 -0.021952963 -2 -3 723 -0.030664952</internalNodes>
      <leafValues>0.8096742 0.06625419 -0.42453724 -0.027193228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0026660776 0 -1 725 0.022155326 -2 -3 726 0.034112625</internalNodes>
      <leafValues>0.048753917 -0.41081503 -0.19041146 -1.5471253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.0041181827 0 -1 728 -0.009844919 -2 -3 729 -0.0058533596</internalNodes>
      <leafValues>0.64179313 -1.1331797 0.26171803 -0.008205025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.002453708 0 -1 731 0.034225814 -2 -3 732 -0.021919478</internalNodes>
      <leafValues>-0.62437665 0.9984062 0.23622914 -0.019094786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0010331004 0 -1 734 -0.0041963807 -2 -3 735 0.00023520779</internalNodes>
      <leafValues>-0.46275643 -0.052862644 0.23583585 -0.07813256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.017332215 0 -1 737 0.010994213 -2 -3 521 -0.0050482196</internalNodes>
      <leafValues>-0.19917431 -1.1642839 0.2966337 -0.027435688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.003533328 0 -1 739 0.0012619272 -2 -3 740 0.0055833687</internalNodes>
      <leafValues>-0.121756315 0.15887882 0.37712163 -0.16959351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.006023409 0 -1 742 0.0020733834 -2 -3 743 -0.085424654</internalNodes>
      <leafValues>0.01034244 0.4056341 -0.80741113 -0.054962512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.03999207 0 -1 745 0.03644204 -2 -3 746 -4.6317436e-05</internalNodes>
      <leafValues>0.006889474 0.47129467 0.045727964 -0.120911054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.0010048964 0 -1 748 -0.0028356933 -2 -3 749 -0.002121388</internalNodes>
      <leafValues>-0.03033097 -0.6101722 -0.49445444 0.066171214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.04718744 0 -1 751 -0.012878191 -2 -3 752 0.0025681201</internalNodes>
      <leafValues>-0.12119331 0.07989286 -1.548365 0.6430441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -4.794313e-05 0 -1 754 -5.7676756e-05 -2 -3 755 0.1578489</internalNodes>
      <leafValues>0.2468453 -0.093634196 -0.04276194 -0.5087383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0017118038 0 -1 757 0.11191788 -2 -3 758 0.0099768145</internalNodes>
      <leafValues>0.0433754 -0.24469681 -0.23351757 -1.0437491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.031088289 0 -1 760 -0.06616622 -2 -3 761 0.00018903683</internalNodes>
      <leafValues>-0.9853078 -0.09749723 -0.10036166 0.12231231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.0021868316 0 -1 763 -0.016051687 -2 -3 764 -0.0011716015</internalNodes>
      <leafValues>0.3194493 -0.024113726 0.09330916 -0.20891099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 0.008041583 0 -1 766 -0.39518088 -2 -3 767 0.14276174</internalNodes>
      <leafValues>0.86353546 0.01940007 -0.35646078 0.723736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.007805153 0 -1 769 0.0073613273 -2 -3 770 -0.07135203</internalNodes>
      <leafValues>-0.8713088 0.822732 -0.153628 0.047332384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0015586443 0 -1 772 0.0037703118 -2 -3 773 0.0053794375</internalNodes>
      <leafValues>-0.029751755 -0.74721384 0.2510939 -0.21857281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.018928839 0 -1 775 0.05035833 -2 -3 776 0.018174967</internalNodes>
      <leafValues>-0.020765787 0.48255366 -0.4489258 0.944862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.3951105 0 -1 778 -0.0026291208 -2 -3 779 0.0014758632</internalNodes>
      <leafValues>2.1081977 -1.4670159 -0.056033626 0.1726109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.0034638594 0 -1 781 0.2973617 -2 -3 782 0.02495128</internalNodes>
      <leafValues>0.12694678 1.3298223 -0.16126415 0.15746127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.012584919 0 -1 784 -0.033518273 -2 -3 785 -0.0045651603</internalNodes>
      <leafValues>-0.15544721 0.24790278 -0.53652155 -0.038707495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.22594023 0 -1 787 0.00906559 -2 -3 788 0.006184062</internalNodes>
      <leafValues>0.9023469 -1.2534156 0.021152586 -0.30883124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0097705 0 -1 790 -0.021493593 -2 -3 791 0.04754073</internalNodes>
      <leafValues>-0.91948205 -0.012269551 -0.07257781 0.8223655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.077943966 0 -1 793 0.032925285 -2 -3 794 -6.941226e-05</internalNodes>
      <leafValues>-0.061554074 0.41380858 0.091598995 -0.15580095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.011024578 0 -1 796 -0.0071434584 -2 -3 797 0.012158394</internalNodes>
      <leafValues>0.15591618 -0.0142230345 -0.89929676 0.3373158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.052925043 0 -1 799 -0.02780405 -2 -3 800 -0.0011119227</internalNodes>
      <leafValues>-0.37775293 0.05750996 0.33176464 -0.20822822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.11037758 0 -1 802 -0.018595643 -2 -3 803 0.003011078</internalNodes>
      <leafValues>1.7811058 -0.34264484 0.03393483 -0.18577357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -6.648839e-05 0 -1 805 -0.0077242022 -2 -3 806 0.008485828</internalNodes>
      <leafValues>0.4726479 0.045223225 -0.23441558 0.03444292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0013429975 0 -1 808 0.00083291286 -2 -3 809 -0.21377693</internalNodes>
      <leafValues>-0.1051783 0.0847093 -1.719109 -0.22229283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.019417517 0 -1 811 0.028738499 -2 -3 812 0.011859249</internalNodes>
      <leafValues>0.31982988 -0.20442525 0.016353156 -0.22639744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0011455725 0 -1 814 -0.075583555 -2 -3 815 0.037414487</internalNodes>
      <leafValues>-0.29347485 0.05279484 -0.41453278 0.24853674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028896835 0 -1 817 -0.004032314 -2 -3 818 0.004365313</internalNodes>
      <leafValues>0.14134261 -0.023584804 -0.7414157 0.05635082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.0027434337 0 -1 820 0.017790893 -2 -3 821 0.005623563</internalNodes>
      <leafValues>-0.024346655 0.46652633 -0.014636674 -0.40993503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.06672045 0 -1 823 -0.0111408755 -2 -3 824 0.0037939923</internalNodes>
      <leafValues>0.5096903 -0.0073888297 -0.074573584 0.21574838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.016838824 0 -1 826 0.09910543 -2 -3 827 0.008885233</internalNodes>
      <leafValues>0.2429225 -0.38026163 -0.113187335 0.085224845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.24898809 0 -1 829 -0.0075770975 -2 -3 830 0.08516613</internalNodes>
      <leafValues>0.6530103 -0.7164694 0.08090979 -0.09730864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.05589285 0 -1 832 0.036639772 -2 -3 833 -0.044050194</internalNodes>
      <leafValues>-0.08158989 0.057139494 -3.3041275 -1.2238908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 -0.021767799 0 -1 835 0.033144772 -2 -3 836 -0.10805188</internalNodes>
      <leafValues>0.28121 -0.7354623 -0.3475747 0.0006318455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.002329352 0 -1 838 0.036771953 -2 -3 839 -0.009176701</internalNodes>
      <leafValues>-0.80420566 1.0287935 0.16829988 -0.021077245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 0.015789116 0 -1 841 0.009782545 -2 -3 842 0.14988574</internalNodes>
      <leafValues>-0.005420514 -0.73951757 0.2616906 -0.34785864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.031706482 0 -1 844 0.006573746 -2 -3 845 -0.0039057191</internalNodes>
      <leafValues>0.5218204 -0.86352557 -0.6326971 -0.0003973922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 846 -0.06772013 0 -1 847 0.1222911 -2 -3 848 -0.023649745</internalNodes>
      <leafValues>0.09968843 1.6240854 -0.17978533 0.035833586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.0018543112 0 -1 850 -0.0011514516 -2 -3 851 -0.0018194057</internalNodes>
      <leafValues>-1.0558754 -0.054435417 -0.21266256 0.047104456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 0.0008433595 0 -1 853 -0.01338442 -2 -3 854 0.014410698</internalNodes>
      <leafValues>0.20821702 -0.09746569 0.028621979 0.4379493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.020339519 0 -1 856 0.12287541 -2 -3 857 0.035212435</internalNodes>
      <leafValues>0.16095245 -0.8282757 -0.06816322 0.32951406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 -0.08663007 0 -1 859 0.00070877734 -2 -3 860 0.31530845</internalNodes>
      <leafValues>-0.47649223 0.13488643 0.031285577 -1.1831897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.0013583258 0 -1 861 0.044628747 -2 -3 862 -0.0069292504</internalNodes>
      <leafValues>-0.43684193 1.3614198 0.17335415 -0.024289465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00800963 0 -1 864 -0.03763673 -2 -3 865 0.0028477253</internalNodes>
      <leafValues>0.5438073 -0.37918368 -0.03280898 0.16313958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.010080909 0 -1 867 0.003339558 -2 -3 868 0.0028910977</internalNodes>
      <leafValues>0.74541867 -0.19124785 0.03018598 -0.18233982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.007595488 0 -1 870 -0.023271319 -2 -3 871 0.0014121521</internalNodes>
      <leafValues>1.1567696 -0.7444235 0.057130802 -0.10991542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.008659139 0 -1 873 0.045410097 -2 -3 874 -0.015853988</internalNodes>
      <leafValues>-0.68970317 0.67962354 0.17252874 -0.01998391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.002631992 0 -1 876 0.026049376 -2 -3 163 0.0014794332</internalNodes>
      <leafValues>0.054086436 0.6861018 -0.004593641 -0.19318071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0081160795 0 -1 878 0.0017970442 -2 -3 879 -0.15533294</internalNodes>
      <leafValues>-0.08863017 0.2894323 0.24080804 -0.11761148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.032195993 0 -1 881 0.028310988 -2 -3 882 0.021072056</internalNodes>
      <leafValues>-1.2972478 0.7252289 0.06307976 -0.17358772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.07524867 0 -1 884 0.0041462397 -2 -3 885 0.0021796282</internalNodes>
      <leafValues>-0.007624197 -0.64638716 0.1039514 1.003342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.0013800651 0 -1 681 -0.0030539234 -2 -3 887 -0.07172766</internalNodes>
      <leafValues>0.37252322 0.054826006 1.4060307 -0.07120541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.23552245 0 -1 889 0.14627576 -2 -3 890 0.0017803689</internalNodes>
      <leafValues>0.79383844 -1.1090438 -0.054648962 0.111313745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.0019384511 0 -1 892 0.106963456 -2 -3 893 0.31684425</internalNodes>
      <leafValues>0.038456537 -0.5454344 -0.2639402 -1.3364338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.032309346 0 -1 895 -0.00043197811 -2 -3 896 0.0014120736</internalNodes>
      <leafValues>-0.05328192 0.059211288 -1.4197066 0.48263174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.0017524154 0 -1 898 -0.0017512981 -2 -3 899 0.016906988</internalNodes>
      <leafValues>-0.37813577 0.051150125 -0.28912815 0.34391004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 -4.9890776e-05 0 -1 901 -0.0053924145 -2 -3 902 0.011301007</internalNodes>
      <leafValues>-0.18984747 0.18080977 -0.23904207 0.033953544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.0546833 0 -1 904 0.029158212 -2 -3 905 -0.058504026</internalNodes>
      <leafValues>-0.0006437372 0.30702645 1.1758968 -0.55035335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 906 0.0090809995 0 -1 907 0.006456582 -2 -3 908 -0.014019379</internalNodes>
      <leafValues>-0.06245389 0.09319525 0.4203825 -0.61728567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 0.05084473 0 -1 910 0.012882523 -2 -3 911 -0.009627221</internalNodes>
      <leafValues>0.06382044 -0.11497539 0.24857143 -0.5085209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 -0.01713375 0 -1 913 -0.17406113 -2 -3 914 -0.09653571</internalNodes>
      <leafValues>-1.5314214 -0.25894463 -1.5481999 0.019005783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 0.0046821535 0 -1 916 -0.0039704414 -2 -3 917 0.06627858</internalNodes>
      <leafValues>-0.6890101 -0.040184148 0.11070009 0.8394084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.045746654 0 -1 919 0.41476834 -2 -3 920 -0.0119860545</internalNodes>
      <leafValues>-0.17016833 0.70205694 -0.3716921 0.06592425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 0.0032550974 0 -1 922 0.0008815519 -2 -3 923 -0.01691955</internalNodes>
      <leafValues>-0.0012285133 -0.35695672 -0.08348315 0.28920665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.11212805 0 -1 925 0.001729438 -2 -3 926 0.017032266</internalNodes>
      <leafValues>0.020442076 -0.2800169 1.6562113 -1.7610486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.0030265083 0 -1 928 0.103198275 -2 -3 929 0.010149177</internalNodes>
      <leafValues>0.27323452 -0.4872493 -0.0047654836 -0.19679467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 930 -0.018415235 0 -1 931 0.0008458303 -2 -3 932 -0.004969063</internalNodes>
      <leafValues>-0.047927167 0.740341 -0.5345307 0.0013633528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 -0.16735032 0 -1 934 -0.12778467 -2 -3 935 0.035981197</internalNodes>
      <leafValues>-0.8449349 0.61611235 -0.03742483 0.1596591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 936 -0.081010446 0 -1 937 4.5797875e-05 -2 -3 938 0.10259384</internalNodes>
      <leafValues>-0.67315054 0.14491759 0.043479603 -0.5080763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.0026972203 0 -1 940 -0.14365116 -2 -3 941 -0.0008455701</internalNodes>
      <leafValues>0.4008613 0.008951771 -0.32755178 0.032606486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.0042259647 0 -1 943 0.0035940357 -2 -3 944 -0.0031742514</internalNodes>
      <leafValues>-0.033329006 0.26730087 -0.65523565 -0.049416017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.012659395 0 -1 946 -0.015225995 -2 -3 947 -0.0004905211</internalNodes>
      <leafValues>0.24355277 -0.12280714 0.25104937 -0.014869331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.014108721 0 -1 949 0.15827331 -2 -3 950 0.41671628</internalNodes>
      <leafValues>-0.11400812 -1.0597758 0.04594001 -0.632271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.008826875 0 -1 952 0.0030952208 -2 -3 953 0.0051238006</internalNodes>
      <leafValues>0.025587503 0.4816664 -0.0041867364 -0.44467217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 -0.00060321094 0 -1 955 0.0011208833 -2 -3 956 0.19293621</internalNodes>
      <leafValues>0.1575642 -0.22240324 -0.07917112 1.1068683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.011970257 0 -1 958 0.008566264 -2 -3 959 0.0039178017</internalNodes>
      <leafValues>0.35085618 -0.31932002 -0.08268814 0.12675051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.03139329 0 -1 961 0.23636605 -2 -3 962 0.006977534</internalNodes>
      <leafValues>-0.03242497 0.84811586 -0.0028542774 0.71204513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.0024909237 0 -1 964 -0.018147368 -2 -3 965 0.00044184882</internalNodes>
      <leafValues>-0.58318454 -0.019870283 -0.0022337914 0.445452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.012651533 0 -1 967 0.0062548835 -2 -3 968 0.036806084</internalNodes>
      <leafValues>-0.62818587 0.35906726 0.010628636 0.7194966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 0.002998613 0 -1 970 0.00095058593 -2 -3 971 9.415664e-05</internalNodes>
      <leafValues>0.06487135 -0.28491676 0.016994376 -0.38415095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.003145291 0 -1 973 -0.00034374875 -2 -3 974 0.0038186451</internalNodes>
      <leafValues>-0.239739 0.010461078 0.2207646 -0.11081199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0012695615 0 -1 976 -0.0667167 -2 -3 977 0.02286297</internalNodes>
      <leafValues>1.4217317 -0.06691648 -0.023366135 0.25423515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 0.09841989 0 -1 979 -0.15527916 -2 -3 980 0.00086456665</internalNodes>
      <leafValues>-0.29502526 0.08577642 -0.22052434 0.16456565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 -0.26325113 0 -1 982 0.06430685 -2 -3 983 0.0026285676</internalNodes>
      <leafValues>0.19956766 1.9830655 0.017258767 -0.28870055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 -0.002041109 0 -1 985 0.015324155 -2 -3 986 -0.041658055</internalNodes>
      <leafValues>-0.53286725 1.1519927 -0.4624426 0.022126498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.03627481 0 -1 988 -0.020016577 -2 -3 989 0.0011493121</internalNodes>
      <leafValues>1.1970556 -0.6199141 0.045218583 -0.13076475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 990 -0.005151806 0 -1 991 0.09008901 -2 -3 992 5.3567044e-05</internalNodes>
      <leafValues>0.28369 -0.15094861 -0.11329557 0.06754483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 993 -0.005062158 0 -1 994 0.0064553386 -2 -3 995 0.0024969627</internalNodes>
      <leafValues>0.05539246 0.89298826 -0.00018073569 -0.4478774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 0.0008001097 0 -1 659 4.432332e-05 -2 -3 997 -0.024943303</internalNodes>
      <leafValues>-0.14211681 0.024192473 0.7145387 0.05102617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.00094743946 0 -1 999 0.0048590405 -2 -3 1000 0.0048859054</internalNodes>
      <leafValues>0.4750054 0.005185697 -0.09674188 0.069272906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 0.06294474 0 -1 1002 0.010678221 -2 -3 1003 0.019112563</internalNodes>
      <leafValues>-0.033411372 0.26219347 1.5121346 -1.0075852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.0132882185 0 -1 1005 0.0015271392 -2 -3 1006 0.005307596</internalNodes>
      <leafValues>0.056298636 -0.18325877 -0.45227465 0.47000018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.00088919187 0 -1 1008 0.0011042524 -2 -3 1009 -0.004713155</internalNodes>
      <leafValues>-0.40170905 0.07330333 0.3529954 0.003482006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 0.0049119433 0 -1 1011 -0.029555291 -2 -3 1012 -0.00044166643</internalNodes>
      <leafValues>0.29113004 -0.075753346 -0.16018859 0.27419668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0025978712 0 -1 1013 0.034093022 -2 -3 1014 0.09923811</internalNodes>
      <leafValues>-0.7822317 1.6150637 0.031308047 -0.38794935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.09797551 0 -1 1016 0.0012588976 -2 -3 1017 -0.076951236</internalNodes>
      <leafValues>-0.7838569 0.556148 0.29802144 -0.006180765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 0.2343004 0 -1 1019 4.54048e-05 -2 -3 1020 -0.0054173996</internalNodes>
      <leafValues>-0.052226897 0.07675776 2.327082 -1.551297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.0051253038 0 -1 1022 0.15467677 -2 -3 1023 -0.009637776</internalNodes>
      <leafValues>0.026548216 0.87632364 -0.6334012 -0.025820095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1024 0.32913312 0 -1 1025 0.00052344345 -2 -3 1026 0.0071472125</internalNodes>
      <leafValues>-0.0892688 0.10491538 1.6598159 -1.7478449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1027 -0.033322312 0 -1 1028 0.24390575 -2 -3 1029 -0.07672323</internalNodes>
      <leafValues>-0.10635253 0.62057537 -0.051158085 0.12481694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1030 -0.0009107053 0 -1 1031 -0.016335415 -2 -3 1032 -0.034799058</internalNodes>
      <leafValues>-0.1219853 0.2329739 1.4571288 -0.068760976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 -0.0007322485 0 -1 1034 -0.01455611 -2 -3 1035 0.03901892</internalNodes>
      <leafValues>0.37022606 0.01755817 0.017234785 -0.2220746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.008524633 0 -1 1037 -0.01596041 -2 -3 1038 0.0046981415</internalNodes>
      <leafValues>-0.903328 0.16829382 -0.007952859 -0.3708563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 0.0010361853 0 -1 1040 -0.33011657 -2 -3 622 -0.00088211615</internalNodes>
      <leafValues>0.93935955 0.04257983 -0.58127815 -0.03908745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 -0.004391785 0 -1 1042 0.2369155 -2 -3 1043 0.00622918</internalNodes>
      <leafValues>-0.05823472 -0.73189294 -0.039067693 0.12107642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.0554701 0 -1 1045 4.9964336e-05 -2 -3 1046 0.0021184091</internalNodes>
      <leafValues>-0.09351527 0.09932417 -2.0968323 1.2097417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.010470051 0 -1 1048 -0.01720561 -2 -3 1049 0.00046008255</internalNodes>
      <leafValues>-0.26466432 1.3187637 0.03412618 -0.12710613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1050 0.0009176961 0 -1 1051 -0.03191801 -2 -3 1052 0.0016147594</internalNodes>
      <leafValues>-0.5593018 -0.04929905 0.14551412 -0.14421536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 -0.00026902216 0 -1 1054 -0.013129694 -2 -3 1055 0.008728006</internalNodes>
      <leafValues>-0.32595205 -0.012545877 -0.004033774 0.23566769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 0.026567599 0 -1 1057 -0.0016448636 -2 -3 1058 -0.0011587684</internalNodes>
      <leafValues>0.111224376 -0.12302522 -0.1334354 0.20375875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 0.108380675 0 -1 682 -0.0015361691 -2 -3 1060 -0.19571492</internalNodes>
      <leafValues>0.15757003 -0.042067226 -1.1589193 -0.1657711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1061 -0.0020249088 0 -1 1062 -0.035123795 -2 -3 1063 0.0057156584</internalNodes>
      <leafValues>0.7225266 -0.5761407 -0.020490116 0.12770776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1064 0.0030754455 0 -1 1065 0.0018146229 -2 -3 1066 0.012803924</internalNodes>
      <leafValues>-0.019707441 -0.3801347 -0.038819045 0.30902174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1067 0.011301264 0 -1 1068 0.00881551 -2 -3 1069 0.02389685</internalNodes>
      <leafValues>-0.045895208 0.090319596 -0.7770567 1.5095912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 -0.0027585574 0 -1 1071 -0.0029105865 -2 -3 1072 0.1474492</internalNodes>
      <leafValues>0.15332088 -0.47072124 0.024387695 1.3667744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1073 -0.048739713 0 -1 1074 0.0006783877 -2 -3 1075 -0.051664315</internalNodes>
      <leafValues>-0.8174626 -0.05445339 -0.20016941 0.059607748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1076 -0.0052075554 0 -1 1077 -0.009606724 -2 -3 1078 0.012227515</internalNodes>
      <leafValues>-1.4369243 -0.19676796 -0.05847838 0.085394666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 0.018264873 0 -1 1080 0.5664821 -2 -3 1081 -0.07092046</internalNodes>
      <leafValues>-0.009425019 -0.79732996 -1.408487 0.53263474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1082 -0.00505626 0 -1 1083 0.036609758 -2 -3 1084 0.2849422</internalNodes>
      <leafValues>-0.52871454 0.27818385 0.034375053 -0.56664276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.0020245868 0 -1 1086 0.19829015 -2 -3 1087 0.013435492</internalNodes>
      <leafValues>-0.5472692 0.7559476 -0.016870454 0.19196275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.17374508 0 -1 1089 -0.003517548 -2 -3 1090 -0.34565258</internalNodes>
      <leafValues>0.6924269 -1.0130844 0.5470154 -0.011780568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1091 -0.011262581 0 -1 1092 0.0094611375 -2 -3 1093 -0.09320675</internalNodes>
      <leafValues>1.4359882 3.9950855 -0.38830262 0.008689624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.016526699 0 -1 1095 0.044036783 -2 -3 1096 -0.32673702</internalNodes>
      <leafValues>-0.0070053088 -0.32473233 -1.5420384 0.26408806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 0.0021597664 0 -1 1098 -0.049803093 -2 -3 1099 -0.03472033</internalNodes>
      <leafValues>-0.5288805 0.07664006 0.2587464 -0.14189102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.0023403692 0 -1 1101 0.004385743 -2 -3 1102 0.03051087</internalNodes>
      <leafValues>-0.022685375 -0.43298003 -0.009453453 0.2898902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 0.3049943 0 -1 1104 0.07680124 -2 -3 1105 0.011023012</internalNodes>
      <leafValues>-0.0032469772 0.49412113 -1.5617528 1.9076613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.38057327 0 -1 1107 0.14802024 -2 -3 1108 0.003928331</internalNodes>
      <leafValues>0.5739661 -0.93059355 0.031424493 -0.14282298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1109 0.03690714 0 -1 1110 -0.029717792 -2 -3 1111 0.053291574</internalNodes>
      <leafValues>-0.12332878 0.010756157 0.37992573 -0.54703206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.012990955 0 -1 1113 -0.007497996 -2 -3 1114 -0.00059182546</internalNodes>
      <leafValues>0.51462066 0.032937843 0.021250295 -0.15745412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.04484632 0 -1 1116 -0.071314976 -2 -3 1117 0.01816885</internalNodes>
      <leafValues>1.1473923 -0.333631 0.035079833 -0.24863975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1118 -0.008584896 0 -1 1119 -0.008121321 -2 -3 1120 -0.027691633</internalNodes>
      <leafValues>0.6843692 -0.60823065 0.24188317 -0.015099476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1121 0.25017422 0 -1 1122 0.01541237 -2 -3 1123 -0.09692162</internalNodes>
      <leafValues>-0.034612935 0.17805341 -1.6036092 -0.086696856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 0.0012361638 0 -1 1125 0.0084713735 -2 -3 1126 0.6306062</internalNodes>
      <leafValues>-0.09976866 0.19824848 0.1167588 -0.5228587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.0254126 0 -1 1128 0.03858246 -2 -3 1129 -0.3369769</internalNodes>
      <leafValues>0.012459358 -0.6241259 1.5879 -1.6934527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 -0.0028569559 0 -1 1131 0.00033773016 -2 -3 1132 0.02454579</internalNodes>
      <leafValues>-0.12088187 0.25128937 0.0045752097 -0.33389017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.008753277 0 -1 1134 0.074367136 -2 -3 1135 -0.10100785</internalNodes>
      <leafValues>0.013916471 -0.32255372 2.5150476 -0.7207001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -6.696067e-05 0 -1 1137 -0.00036578084 -2 -3 1138 0.0046982374</internalNodes>
      <leafValues>0.21307372 -0.030006018 -0.12908809 0.15036257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.015038051 0 -1 1140 -0.007845882 -2 -3 1141 0.6876924</internalNodes>
      <leafValues>-0.17862861 0.23874909 -0.010562252 -0.42837468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 0.020297445 0 -1 1143 0.17839125 -2 -3 1144 -0.0014151407</internalNodes>
      <leafValues>0.045325276 -0.1481125 -0.6462667 -0.026586713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0007504048 0 -1 373 -0.021185989 -2 -3 1146 0.012503959</internalNodes>
      <leafValues>-0.50094414 -0.026275208 0.17103131 -0.32961175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.008287692 0 -1 1148 -0.1683554 -2 -3 1149 0.02157063</internalNodes>
      <leafValues>-1.7557743 -0.4556151 0.0008634428 0.3056385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 -0.1658409 0 -1 1151 -0.16647863 -2 -3 1152 -0.1111512</internalNodes>
      <leafValues>0.20944399 -0.71033865 0.2311531 0.0021579273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1153 -0.24075462 0 -1 1154 -0.04288306 -2 -3 1155 -0.037850924</internalNodes>
      <leafValues>-1.1070802 1.1285874 -1.3103952 -0.007931348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 -0.00025041008 0 -1 1157 0.006739488 -2 -3 1158 -0.026795693</internalNodes>
      <leafValues>0.19185299 -0.18159613 -0.3684125 -0.021561919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 -0.038158383 0 -1 1160 0.021977305 -2 -3 1161 0.00622122</internalNodes>
      <leafValues>0.46608984 -1.014813 -0.046503473 0.16588889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 0.002119058 0 -1 1163 -0.012197811 -2 -3 1164 0.72933346</internalNodes>
      <leafValues>0.26813796 0.002315278 -0.19267048 -2.3246605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 -0.0071854875 0 -1 1166 -0.0027679296 -2 -3 1167 0.016288802</internalNodes>
      <leafValues>0.10405987 -0.20143208 -0.015701924 0.23843277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.065453336 0 -1 1169 -0.004297084 -2 -3 1170 -0.0032764394</internalNodes>
      <leafValues>2.1066573 -1.9320279 -0.65392625 0.00918669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 -0.010482907 0 -1 1172 -0.034259558 -2 -3 1173 0.036412627</internalNodes>
      <leafValues>1.1685702 -0.3660944 0.006428887 0.2269358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 0.08743036 0 -1 1175 -0.017054738 -2 -3 1176 0.011297373</internalNodes>
      <leafValues>0.19951947 -0.015343237 -1.1571585 0.66558754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1177 -0.0032306134 0 -1 1178 -0.0253723 -2 -3 1179 0.093432814</internalNodes>
      <leafValues>-0.7615935 0.022570826 0.029156664 -0.38397706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1180 0.0006367739 0 -1 1181 -0.01539696 -2 -3 1182 0.02422102</internalNodes>
      <leafValues>-0.54977477 -0.037321642 -0.010373709 0.35516056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 -0.0013767265 0 -1 1183 -0.08224521 -2 -3 1184 0.23036438</internalNodes>
      <leafValues>1.1193098 0.12583354 -0.039614607 -0.52697015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1185 0.027522258 0 -1 1186 0.17776239 -2 -3 1187 0.09224293</internalNodes>
      <leafValues>0.026299851 0.8910297 -0.3130535 0.9540771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1188 0.0011004331 0 -1 1189 0.11277582 -2 -3 1190 -0.046432532</internalNodes>
      <leafValues>-0.042532757 -1.7009548 -0.23544763 0.24324778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 0.034146167 0 -1 1192 -0.025729604 -2 -3 1193 0.017115572</internalNodes>
      <leafValues>1.2455988 0.004578984 -0.3155535 -2.005919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1194 -0.052871235 0 -1 1195 -0.079477884 -2 -3 1196 -0.003559923</internalNodes>
      <leafValues>0.92351425 -0.3381097 0.13402675 -0.012782317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 -0.0010332845 0 -1 1198 -0.02160455 -2 -3 1199 6.118218e-05</internalNodes>
      <leafValues>1.0747337 -0.32590568 -0.05076635 0.12828898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 -0.009580817 0 -1 1201 0.0019817392 -2 -3 1202 0.0032406491</internalNodes>
      <leafValues>0.186472 -0.13500884 -0.038317878 -0.7124663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 -0.036337152 0 -1 1204 -0.039745018 -2 -3 1205 0.041362245</internalNodes>
      <leafValues>0.7184234 -0.9829861 0.03477964 -0.12158012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1206 -0.008031212 0 -1 1207 0.019948438 -2 -3 1208 0.0019081058</internalNodes>
      <leafValues>0.3857722 -0.7095714 -0.0509922 0.09878131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 0.1201941 0 -1 1210 -0.011726836 -2 -3 1211 0.03472209</internalNodes>
      <leafValues>-0.21501131 0.06890205 0.121392824 -0.10167575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1212 -0.4311788 0 -1 1213 -0.029048553 -2 -3 1214 0.20310263</internalNodes>
      <leafValues>2.033496 0.15212119 0.0013936696 -0.5751085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 0.0051516774 0 -1 1216 -0.10366475 -2 -3 1217 0.001583871</internalNodes>
      <leafValues>0.122418866 -0.048650157 0.058665387 0.70086056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 0.07621862 0 -1 1219 0.0049255555 -2 -3 1220 0.03754965</internalNodes>
      <leafValues>0.04254068 -0.50554824 -0.2603612 0.4081402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1221 -0.0010333282 0 -1 1222 0.13341928 -2 -3 1223 0.0010914869</internalNodes>
      <leafValues>-0.24734822 0.72665364 0.07625311 -0.254739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1224 -0.015671322 0 -1 1225 -0.020276038 -2 -3 1226 -0.0030438555</internalNodes>
      <leafValues>0.476974 0.0016728666 0.2027306 -0.096076965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 -0.0045984825 0 -1 1228 -0.0071054376 -2 -3 1229 0.008950729</internalNodes>
      <leafValues>1.1130037 -1.3356471 0.012741131 -0.64468855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.0022436958 0 -1 1231 0.0028554709 -2 -3 1232 -0.108534776</internalNodes>
      <leafValues>0.03175905 -0.58598995 1.0904415 -0.3848224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1233 -0.011795515 0 -1 1234 -0.0025669574 -2 -3 1235 -0.024959104</internalNodes>
      <leafValues>0.34672153 -0.01355791 -0.25910106 0.014360314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1236 -0.023173172 0 -1 1237 0.04602624 -2 -3 1238 0.080754235</internalNodes>
      <leafValues>-0.1651856 0.23376587 0.039991207 0.8603326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 -0.04169727 0 -1 1240 0.032664165 -2 -3 1241 -0.0073171426</internalNodes>
      <leafValues>0.4219901 -0.579136 -0.2837096 0.0011052592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 0.0070363036 0 -1 1243 0.005467201 -2 -3 1244 -0.016962491</internalNodes>
      <leafValues>-0.0347574 0.12156052 2.6281219 -1.2952747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 -0.017535048 0 -1 1246 -0.010668224 -2 -3 1247 0.07303248</internalNodes>
      <leafValues>0.52946025 0.006165762 -0.09254668 0.11946462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 0.01036573 0 -1 1249 -0.0009840181 -2 -3 1250 0.0082649635</internalNodes>
      <leafValues>-0.15451722 0.058677424 -0.6364022 0.74876314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1251 -0.25176197 0 -1 1252 0.07386928 -2 -3 1253 -0.00093682937</internalNodes>
      <leafValues>-1.3993156 -3.7117546 -0.09041749 0.054067824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1254 0.041014403 0 -1 1255 0.0032365131 -2 -3 1256 -0.0630822</internalNodes>
      <leafValues>0.0028815668 -0.5348181 -0.8753461 0.4121975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1257 0.0042740135 0 -1 1258 -4.7097805e-05 -2 -3 1259 0.020008571</internalNodes>
      <leafValues>0.10607264 -0.062090285 -0.6423879 0.07697068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 -0.005598616 0 -1 1261 0.017752029 -2 -3 1262 0.009067265</internalNodes>
      <leafValues>-0.06665616 0.24631749 -0.051795788 -0.6768913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1263 -0.0024533877 0 -1 1264 0.032074325 -2 -3 1265 -0.0014107148</internalNodes>
      <leafValues>-0.8831819 0.7212567 0.14724109 -0.060352333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 -0.0020595323 0 -1 1266 0.05432722 -2 -3 1267 0.064833</internalNodes>
      <leafValues>-0.4282785 1.6536533 0.06322835 -0.112422995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 -0.016001292 0 -1 1269 0.01520383 -2 -3 1270 -0.006817636</internalNodes>
      <leafValues>-0.41891727 -2.0036578 -0.16706589 0.03424701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.0039261347 0 -1 1272 -0.00041619898 -2 -3 1273 0.0026515315</internalNodes>
      <leafValues>0.1065558 -0.057757005 -0.26450422 -1.5261458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 0.159121 0 -1 1275 -0.0033665095 -2 -3 1276 -0.1761833</internalNodes>
      <leafValues>-0.45513046 0.02003183 2.8336399 -0.54668844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 -0.006494718 0 -1 1278 0.0023646536 -2 -3 1279 -3.5898378e-05</internalNodes>
      <leafValues>0.4001063 -0.88293684 0.06808662 -0.105453774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 -0.004763819 0 -1 1281 0.07533749 -2 -3 1282 -0.0023579535</internalNodes>
      <leafValues>0.13039514 1.0991899 -0.33128208 0.013513795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 -0.06229724 0 -1 1284 0.014345488 -2 -3 1285 0.01313277</internalNodes>
      <leafValues>-1.0593891 1.8761066 -0.027965035 0.22094394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.31345993 0 -1 1287 -0.023881055 -2 -3 1288 -0.01271163</internalNodes>
      <leafValues>0.083851315 -0.8873779 -0.104287066 0.08202095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1289 -0.015115104 0 -1 1290 0.0026711284 -2 -3 1291 -0.004046249</internalNodes>
      <leafValues>0.15382949 -0.23003675 0.10973934 -0.12558058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 -0.11484143 0 -1 1293 -0.016864952 -2 -3 1294 -0.01193732</internalNodes>
      <leafValues>1.3675272 -2.034469 -0.34949934 0.01641278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1295 -0.07882823 0 -1 1296 -0.04205789 -2 -3 1297 -0.0045240805</internalNodes>
      <leafValues>0.20827433 -0.67725265 0.2283551 -0.016771045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 0.039953124 0 -1 1299 -0.02151493 -2 -3 1300 0.002617001</internalNodes>
      <leafValues>-0.49558723 -0.022397114 0.14631692 -0.21716778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1301 0.0024819705 0 -1 1023 0.012879216 -2 -3 1302 0.014720077</internalNodes>
      <leafValues>0.06149608 -0.07344915 -0.70666033 1.0571398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 -0.0621961 0 -1 1304 0.0012895416 -2 -3 1305 -0.00789159</internalNodes>
      <leafValues>-0.32172626 1.5967755 0.13570198 -0.032651816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1306 0.0016298525 0 -1 1307 0.048212834 -2 -3 1308 0.0002203936</internalNodes>
      <leafValues>-0.025654454 -0.33368936 0.004338826 0.335974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 0.031091256 0 -1 1310 0.018556409 -2 -3 1311 -0.011918338</internalNodes>
      <leafValues>-0.004178712 -0.29857445 0.52275944 -0.024709558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 -0.056592446 0 -1 1313 -0.008970797 -2 -3 1314 0.22468412</internalNodes>
      <leafValues>-0.74760485 1.2123863 0.0030802104 -0.5086659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 -0.00092394673 0 -1 1316 -0.006623427 -2 -3 1317 -0.071680486</internalNodes>
      <leafValues>0.122448 -0.5316349 1.1602046 0.040421743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 -4.0933715e-05 0 -1 1319 -0.0021580248 -2 -3 1320 -0.0001436467</internalNodes>
      <leafValues>0.19573748 -0.06060067 0.02175478 -0.19705682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1321 -0.008522781 0 -1 1322 0.12364603 -2 -3 1323 0.04243619</internalNodes>
      <leafValues>-0.44258395 0.3899735 0.025622264 -0.24282631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1324 -0.008587962 0 -1 1325 0.011171393 -2 -3 1326 -0.065630324</internalNodes>
      <leafValues>0.118958764 0.9816552 0.22692889 -0.058512386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1327 0.010227313 0 -1 1328 -0.0010795197 -2 -3 1329 -0.038562782</internalNodes>
      <leafValues>-0.19361737 0.022859367 -2.164822 1.0842835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1330 0.007972705 0 -1 1331 -8.379358e-05 -2 -3 1332 -0.0013802156</internalNodes>
      <leafValues>0.11941124 -0.034000393 -0.59646934 -0.041820765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1333 -0.0017704584 0 -1 1334 0.0034150984 -2 -3 1335 -0.0016602168</internalNodes>
      <leafValues>0.06394814 -0.5992228 0.14393893 -0.07854948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1336 -0.0035091825 0 -1 1337 0.03813766 -2 -3 1338 -0.13046438</internalNodes>
      <leafValues>0.0038406968 0.41772953 -0.5033317 -0.023435222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1339 0.004526614 0 -1 1340 -0.0007627768 -2 -3 1341 -0.00033244054</internalNodes>
      <leafValues>0.05543509 -0.12431213 0.40487534 -0.033799954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1342 0.00062044617 0 -1 1343 -0.002254739 -2 -3 1344 -0.0046297302</internalNodes>
      <leafValues>-0.21243088 0.056512535 -0.20668209 0.15866691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1345 0.02161137 0 -1 1346 -0.0005742815 -2 -3 1347 -0.0006022652</internalNodes>
      <leafValues>-0.3181848 0.03240047 0.37196758 -0.1371278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1348 -0.008713441 0 -1 1349 -0.059137825 -2 -3 1350 -0.08020163</internalNodes>
      <leafValues>1.1067454 -1.0912099 0.7227573 0.0023182954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1351 0.0047410484 0 -1 1352 -3.607646e-05 -2 -3 1353 0.018494986</internalNodes>
      <leafValues>0.12118503 -0.06927147 -0.46906427 0.7940912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.0013106351 0 -1 1354 -0.0032990684 -2 -3 1355 -0.019839514</internalNodes>
      <leafValues>0.07948203 -0.4728232 -1.2858012 0.03336839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1356 -0.029194923 0 -1 1357 0.0009601111 -2 -3 1358 0.01100551</internalNodes>
      <leafValues>1.1880525 -0.36686498 -0.017258346 0.61780345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1359 0.0012422225 0 -1 1360 0.0031223563 -2 -3 1361 -0.0017919618</internalNodes>
      <leafValues>-0.24366735 0.19648959 -0.33051163 0.055917833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1362 0.73330504 0 -1 1363 0.017630355 -2 -3 1364 0.3130377</internalNodes>
      <leafValues>-0.067656875 0.088219814 -1.4660896 0.9566261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1365 -0.0009633589 0 -1 1366 0.10074096 -2 -3 1367 0.006587902</internalNodes>
      <leafValues>0.15690091 -0.1577792 -0.19084078 0.022618163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1368 0.0468836 0 -1 1369 -0.01863658 -2 -3 1370 0.11315864</internalNodes>
      <leafValues>-0.626879 -0.010978366 0.64915824 -0.88314044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1371 0.011155045 0 -1 1372 0.039537475 -2 -3 1373 -0.18467447</internalNodes>
      <leafValues>-0.015665585 0.25533664 1.4656253 -0.12472614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1374 0.0017505087 0 -1 1375 0.008875427 -2 -3 1376 -0.023532143</internalNodes>
      <leafValues>0.011404412 -0.32589513 -0.50657064 0.13328354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1377 0.005373875 0 -1 1378 -6.5401706e-05 -2 -3 1379 0.020748327</internalNodes>
      <leafValues>0.09080063 -0.12872496 0.15995379 -1.3920673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 0.008917433 0 -1 1381 -0.0009335779 -2 -3 1382 -0.00094575575</internalNodes>
      <leafValues>-0.056616724 0.08341114 0.17259486 -0.56214875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1383 -7.379238e-05 0 -1 1384 0.005668644 -2 -3 1385 0.028808868</internalNodes>
      <leafValues>-0.0389434 0.25388226 -0.10679906 0.2268906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 0.042101897 0 -1 1387 -0.035896253 -2 -3 1388 -0.024759471</internalNodes>
      <leafValues>0.27977267 -0.002082702 1.2019073 -0.5728703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1389 -0.031028654 0 -1 1390 -0.025088448 -2 -3 1391 -0.11028582</internalNodes>
      <leafValues>-1.1969678 -0.07697217 -0.6847705 0.019239243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.06857459 0 -1 1393 -0.017479097 -2 -3 1394 0.006203916</internalNodes>
      <leafValues>-0.545474 0.014518627 -1.5030109 1.8287299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1395 -0.2835976 0 -1 1396 -0.023370992 -2 -3 1397 -0.017439008</internalNodes>
      <leafValues>-1.4809728 -0.04506696 -0.07365031 0.032390356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1398 -0.022534493 0 -1 1399 0.05273013 -2 -3 447 -0.0033483976</internalNodes>
      <leafValues>0.10814064 1.6328489 -0.46677992 -0.026404535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 0.05601032 0 -1 1401 -0.0126949195 -2 -3 1402 0.011908032</internalNodes>
      <leafValues>-0.385553 -0.010312921 0.20244089 -0.23674634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 0.36390293 0 -1 1404 0.30334276 -2 -3 1405 -0.01654816</internalNodes>
      <leafValues>-0.0011634486 -0.414825 -1.2385159 0.5199336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 0.011751676 0 -1 1407 -0.2590486 -2 -3 1408 -0.016946582</internalNodes>
      <leafValues>-0.41528058 0.002886377 -1.3996593 1.1654965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 -0.0072203577 0 -1 1409 -0.02226579 -2 -3 1410 -0.007625909</internalNodes>
      <leafValues>-0.41368237 0.18502754 0.085473776 -0.08906022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1411 0.02505003 0 -1 1412 -0.043307386 -2 -3 1413 -0.084584884</internalNodes>
      <leafValues>-0.12233939 0.044402868 -2.4678338 -0.42222416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1414 0.15968597 0 -1 1415 0.018768303 -2 -3 1416 -0.09489119</internalNodes>
      <leafValues>-0.0120559875 -0.5333213 0.62915593 -0.020406296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1417 0.25028312 0 -1 1418 0.004704213 -2 -3 1419 -0.017650556</internalNodes>
      <leafValues>0.025798382 -0.14639898 1.0037991 -1.4962803</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>541</maxWeakCount>
    <stageThreshold>6.4030294</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.029260723 0 -1 716 -0.035339262 -2 -3 717 -0.0028614942</internalNodes>
      <leafValues>-0.46777695 0.47750002 -0.34774363 -0.004748236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0069136815 0 -1 719 -0.064884216 -2 -3 720 0.03188839</internalNodes>
      <leafValues>0.95730424 -0.89702475 0.058314115 -0.21736945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.00935287 0 -1 722 -0.021952963 -2 -3 723 -0.030664952</internalNodes>
      <leafValues>0.8096742 0.06625419 -0.42453724 -0.027193228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0026660776 0 -1 725 0.022155326 -2 -3 726 0.034112625</internalNodes>
      <leafValues>0.048753917 -0.41081503 -0.19041146 -1.5471253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.0041181827 0 -1 728 -0.009844919 -2 -3 729 -0.0058533596</internalNodes>
      <leafValues>0.64179313 -1.1331797 0.26171803 -0.008205025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.002453708 0 -1 731 0.034225814 -2 -3 732 -0.021919478</internalNodes>
      <leafValues>-0.62437665 0.9984062 0.23622914 -0.019094786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0010331004 0 -1 734 -0.0041963807 -2 -3 735 0.00023520779</internalNodes>
      <leafValues>-0.46275643 -0.052862644 0.23583585 -0.07813256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.017332215 0 -1 737 0.010994213 -2 -3 521 -0.0050482196</internalNodes>
      <leafValues>-0.19917431 -1.1642839 0.2966337 -0.027435688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.003533328 0 -1 739 0.0012619272 -2 -3 740 0.0055833687</internalNodes>
      <leafValues>-0.121756315 0.15887882 0.37712163 -0.16959351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.006023409 0 -1 742 0.0020733834 -2 -3 743 -0.085424654</internalNodes>
      <leafValues>0.01034244 0.4056341 -0.80741113 -0.054962512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.03999207 0 -1 745 0.03644204 -2 -3 746 -4.6317436e-05</internalNodes>
      <leafValues>0.006889474 0.47129467 0.045727964 -0.120911054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.0010048964 0 -1 748 -0.0028356933 -2 -3 749 -0.002121388</internalNodes>
      <leafValues>-0.03033097 -0.6101722 -0.49445444 0.066171214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.04718744 0 -1 751 -0.012878191 -2 -3 752 0.0025681201</internalNodes>
      <leafValues>-0.12119331 0.07989286 -1.548365 0.6430441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -4.794313e-05 0 -1 754 -5.7676756e-05 -2 -3 755 0.1578489</internalNodes>
      <leafValues>0.2468453 -0.093634196 -0.04276194 -0.5087383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0017118038 0 -1 757 0.11191788 -2 -3 758 0.0099768145</internalNodes>
      <leafValues>0.0433754 -0.24469681 -0.23351757 -1.0437491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.031088289 0 -1 760 -0.06616622 -2 -3 761 0.00018903683</internalNodes>
      <leafValues>-0.9853078 -0.09749723 -0.10036166 0.12231231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.0021868316 0 -1 763 -0.016051687 -2 -3 764 -0.0011716015</internalNodes>
      <leafValues>0.3194493 -0.024113726 0.09330916 -0.20891099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 0.008041583 0 -1 766 -0.39518088 -2 -3 767 0.14276174</internalNodes>
      <leafValues>0.86353546 0.01940007 -0.35646078 0.723736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.007805153 0 -1 769 0.0073613273 -2 -3 770 -0.07135203</internalNodes>
      <leafValues>-0.8713088 0.822732 -0.153628 0.047332384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0015586443 0 -1 772 0.0037703118 -2 -3 773 0.0053794375</internalNodes>
      <leafValues>-0.029751755 -0.74721384 0.2510939 -0.21857281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.018928839 0 -1 775 0.05035833 -2 -3 776 0.018174967</internalNodes>
      <leafValues>-0.020765787 0.48255366 -0.4489258 0.944862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.3951105 0 -1 778 -0.0026291208 -2 -3 779 0.0014758632</internalNodes>
      <leafValues>2.1081977 -1.4670159 -0.056033626 0.1726109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.0034638594 0 -1 781 0.2973617 -2 -3 782 0.02495128</internalNodes>
      <leafValues>0.12694678 1.3298223 -0.16126415 0.15746127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.012584919 0 -1 784 -0.033518273 -2 -3 785 -0.0045651603</internalNodes>
      <leafValues>-0.15544721 0.24790278 -0.53652155 -0.038707495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.22594023 0 -1 787 0.00906559 -2 -3 788 0.006184062</internalNodes>
      <leafValues>0.9023469 -1.2534156 0.021152586 -0.30883124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0097705 0 -1 790 -0.021493593 -2 -3 791 0.04754073</internalNodes>
      <leafValues>-0.91948205 -0.012269551 -0.07257781 0.8223655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.077943966 0 -1 793 0.032925285 -2 -3 794 -6.941226e-05</internalNodes>
      <leafValues>-0.061554074 0.41380858 0.091598995 -0.15580095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.011024578 0 -1 796 -0.0071434584 -2 -3 797 0.012158394</internalNodes>
      <leafValues>0.15591618 -0.0142230345 -0.89929676 0.3373158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.052925043 0 -1 799 -0.02780405 -2 -3 800 -0.0011119227</internalNodes>
      <leafValues>-0.37775293 0.05750996 0.33176464 -0.20822822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.11037758 0 -1 802 -0.018595643 -2 -3 803 0.003011078</internalNodes>
      <leafValues>1.7811058 -0.34264484 0.03393483 -0.18577357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -6.648839e-05 0 -1 805 -0.0077242022 -2 -3 806 0.008485828</internalNodes>
      <leafValues>0.4726479 0.045223225 -0.23441558 0.03444292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0013429975 0 -1 808 0.00083291286 -2 -3 809 -0.21377693</internalNodes>
      <leafValues>-0.1051783 0.0847093 -1.719109 -0.22229283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.019417517 0 -1 811 0.028738499 -2 -3 812 0.011859249</internalNodes>
      <leafValues>0.31982988 -0.20442525 0.016353156 -0.22639744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0011455725 0 -1 814 -0.075583555 -2 -3 815 0.037414487</internalNodes>
      <leafValues>-0.29347485 0.05279484 -0.41453278 0.24853674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028896835 0 -1 817 -0.004032314 -2 -3 818 0.004365313</internalNodes>
      <leafValues>0.14134261 -0.023584804 -0.7414157 0.05635082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.0027434337 0 -1 820 0.017790893 -2 -3 821 0.005623563</internalNodes>
      <leafValues>-0.024346655 0.46652633 -0.014636674 -0.40993503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.06672045 0 -1 823 -0.0111408755 -2 -3 824 0.0037939923</internalNodes>
      <leafValues>0.5096903 -0.0073888297 -0.074573584 0.21574838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.016838824 0 -1 826 0.09910543 -2 -3 827 0.008885233</internalNodes>
      <leafValues>0.2429225 -0.38026163 -0.113187335 0.085224845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.24898809 0 -1 829 -0.0075770975 -2 -3 830 0.08516613</internalNodes>
      <leafValues>0.6530103 -0.7164694 0.08090979 -0.09730864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.05589285 0 -1 832 0.036639772 -2 -3 833 -0.044050194</internalNodes>
      <leafValues>-0.08158989 0.057139494 -3.3041275 -1.2238908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 -0.021767799 0 -1 835 0.033144772 -2 -3 836 -0.10805188</internalNodes>
      <leafValues>0.28121 -0.7354623 -0.3475747 0.0006318455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.002329352 0 -1 838 0.036771953 -2 -3 839 -0.009176701</internalNodes>
      <leafValues>-0.80420566 1.0287935 0.16829988 -0.021077245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 0.015789116 0 -1 841 0.009782545 -2 -3 842 0.14988574</internalNodes>
      <leafValues>-0.005420514 -0.73951757 0.2616906 -0.34785864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.031706482 0 -1 844 0.006573746 -2 -3 845 -0.0039057191</internalNodes>
      <leafValues>0.5218204 -0.86352557 -0.6326971 -0.0003973922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 846 -0.06772013 0 -1 847 0.1222911 -2 -3 848 -0.023649745</internalNodes>
      <leafValues>0.09968843 1.6240854 -0.17978533 0.035833586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.0018543112 0 -1 850 -0.0011514516 -2 -3 851 -0.0018194057</internalNodes>
      <leafValues>-1.0558754 -0.054435417 -0.21266256 0.047104456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 0.0008433595 0 -1 853 -0.01338442 -2 -3 854 0.014410698</internalNodes>
      <leafValues>0.20821702 -0.09746569 0.028621979 0.4379493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.020339519 0 -1 856 0.12287541 -2 -3 857 0.035212435</internalNodes>
      <leafValues>0.16095245 -0.8282757 -0.06816322 0.32951406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 -0.08663007 0 -1 859 0.00070877734 -2 -3 860 0.31530845</internalNodes>
      <leafValues>-0.47649223 0.13488643 0.031285577 -1.1831897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.0013583258 0 -1 861 0.044628747 -2 -3 862 -0.0069292504</internalNodes>
      <leafValues>-0.43684193 1.3614198 0.17335415 -0.024289465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00800963 0 -1 864 -0.03763673 -2 -3 865 0.0028477253</internalNodes>
      <leafValues>0.5438073 -0.37918368 -0.03280898 0.16313958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.010080909 0 -1 867 0.003339558 -2 -3 868 0.0028910977</internalNodes>
      <leafValues>0.74541867 -0.19124785 0.03018598 -0.18233982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.007595488 0 -1 870 -0.023271319 -2 -3 871 0.0014121521</internalNodes>
      <leafValues>1.1567696 -0.7444235 0.057130802 -0.10991542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.008659139 0 -1 873 0.045410097 -2 -3 874 -0.015853988</internalNodes>
      <leafValues>-0.68970317 0.67962354 0.17252874 -0.01998391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.002631992 0 -1 876 0.026049376 -2 -3 163 0.0014794332</internalNodes>
      <leafValues>0.054086436 0.6861018 -0.004593641 -0.19318071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0081160795 0 -1 878 0.0017970442 -2 -3 879 -0.15533294</internalNodes>
      <leafValues>-0.08863017 0.2894323 0.24080804 -0.11761148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.032195993 0 -1 881 0.028310988 -2 -3 882 0.021072056</internalNodes>
      <leafValues>-1.2972478 0.7252289 0.06307976 -0.17358772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.07524867 0 -1 884 0.0041462397 -2 -3 885 0.0021796282</internalNodes>
      <leafValues>-0.007624197 -0.64638716 0.1039514 1.003342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.0013800651 0 -1 681 -0.0030539234 -2 -3 887 -0.07172766</internalNodes>
      <leafValues>0.37252322 0.054826006 1.4060307 -0.07120541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.23552245 0 -1 889 0.14627576 -2 -3 890 0.0017803689</internalNodes>
      <leafValues>0.79383844 -1.1090438 -0.054648962 0.111313745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.0019384511 0 -1 892 0.106963456 -2 -3 893 0.31684425</internalNodes>
      <leafValues>0.038456537 -0.5454344 -0.2639402 -1.3364338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.032309346 0 -1 895 -0.00043197811 -2 -3 896 0.0014120736</internalNodes>
      <leafValues>-0.05328192 0.059211288 -1.4197066 0.48263174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.0017524154 0 -1 898 -0.0017512981 -2 -3 899 0.016906988</internalNodes>
      <leafValues>-0.37813577 0.051150125 -0.28912815 0.34391004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 -4.9890776e-05 0 -1 901 -0.0053924145 -2 -3 902 0.011301007</internalNodes>
      <leafValues>-0.18984747 0.18080977 -0.23904207 0.033953544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.0546833 0 -1 904 0.029158212 -2 -3 905 -0.058504026</internalNodes>
      <leafValues>-0.0006437372 0.30702645 1.1758968 -0.55035335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 906 0.0090809995 0 -1 907 0.006456582 -2 -3 908 -0.014019379</internalNodes>
      <leafValues>-0.06245389 0.09319525 0.4203825 -0.61728567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 0.05084473 0 -1 910 0.012882523 -2 -3 911 -0.009627221</internalNodes>
      <leafValues>0.06382044 -0.11497539 0.24857143 -0.5085209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 -0.01713375 0 -1 913 -0.17406113 -2 -3 914 -0.09653571</internalNodes>
      <leafValues>-1.5314214 -0.25894463 -1.5481999 0.019005783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 0.0046821535 0 -1 916 -0.0039704414 -2 -3 917 0.06627858</internalNodes>
      <leafValues>-0.6890101 -0.040184148 0.11070009 0.8394084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.045746654 0 -1 919 0.41476834 -2 -3 920 -0.0119860545</internalNodes>
      <leafValues>-0.17016833 0.70205694 -0.3716921 0.06592425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 0.0032550974 0 -1 922 0.0008815519 -2 -3 923 -0.01691955</internalNodes>
      <leafValues>-0.0012285133 -0.35695672 -0.08348315 0.28920665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.11212805 0 -1 925 0.001729438 -2 -3 926 0.017032266</internalNodes>
      <leafValues>0.020442076 -0.2800169 1.6562113 -1.7610486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.0030265083 0 -1 928 0.103198275 -2 -3 929 0.010149177</internalNodes>
      <leafValues>0.27323452 -0.4872493 -0.0047654836 -0.19679467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 930 -0.018415235 0 -1 931 0.0008458303 -2 -3 932 -0.004969063</internalNodes>
      <leafValues>-0.047927167 0.740341 -0.5345307 0.0013633528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 -0.16735032 0 -1 934 -0.12778467 -2 -3 935 0.035981197</internalNodes>
      <leafValues>-0.8449349 0.61611235 -0.03742483 0.1596591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 936 -0.081010446 0 -1 937 4.5797875e-05 -2 -3 938 0.10259384</internalNodes>
      <leafValues>-0.67315054 0.14491759 0.043479603 -0.5080763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.0026972203 0 -1 940 -0.14365116 -2 -3 941 -0.0008455701</internalNodes>
      <leafValues>0.4008613 0.008951771 -0.32755178 0.032606486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.0042259647 0 -1 943 0.0035940357 -2 -3 944 -0.0031742514</internalNodes>
      <leafValues>-0.033329006 0.26730087 -0.65523565 -0.049416017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.012659395 0 -1 946 -0.015225995 -2 -3 947 -0.0004905211</internalNodes>
      <leafValues>0.24355277 -0.12280714 0.25104937 -0.014869331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.014108721 0 -1 949 0.15827331 -2 -3 950 0.41671628</internalNodes>
      <leafValues>-0.11400812 -1.0597758 0.04594001 -0.632271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.008826875 0 -1 952 0.0030952208 -2 -3 953 0.0051238006</internalNodes>
      <leafValues>0.025587503 0.4816664 -0.0041867364 -0.44467217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 -0.00060321094 0 -1 955 0.0011208833 -2 -3 956 0.19293621</internalNodes>
      <leafValues>0.1575642 -0.22240324 -0.07917112 1.1068683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.011970257 0 -1 958 0.008566264 -2 -3 959 0.0039178017</internalNodes>
      <leafValues>0.35085618 -0.31932002 -0.08268814 0.12675051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.03139329 0 -1 961 0.23636605 -2 -3 962 0.006977534</internalNodes>
      <leafValues>-0.03242497 0.84811586 -0.0028542774 0.71204513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.0024909237 0 -1 964 -0.018147368 -2 -3 965 0.00044184882</internalNodes>
      <leafValues>-0.58318454 -0.019870283 -0.0022337914 0.445452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.012651533 0 -1 967 0.0062548835 -2 -3 968 0.036806084</internalNodes>
      <leafValues>-0.62818587 0.35906726 0.010628636 0.7194966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 0.002998613 0 -1 970 0.00095058593 -2 -3 971 9.415664e-05</internalNodes>
      <leafValues>0.06487135 -0.28491676 0.016994376 -0.38415095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.003145291 0 -1 973 -0.00034374875 -2 -3 974 0.0038186451</internalNodes>
      <leafValues>-0.239739 0.010461078 0.2207646 -0.11081199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0012695615 0 -1 976 -0.0667167 -2 -3 977 0.02286297</internalNodes>
      <leafValues>1.4217317 -0.06691648 -0.023366135 0.25423515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 0.09841989 0 -1 979 -0.15527916 -2 -3 980 0.00086456665</internalNodes>
      <leafValues>-0.29502526 0.08577642 -0.22052434 0.16456565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 -0.26325113 0 -1 982 0.06430685 -2 -3 983 0.0026285676</internalNodes>
      <leafValues>0.19956766 1.9830655 0.017258767 -0.28870055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 -0.002041109 0 -1 985 0.015324155 -2 -3 986 -0.041658055</internalNodes>
      <leafValues>-0.53286725 1.1519927 -0.4624426 0.022126498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.03627481 0 -1 988 -0.020016577 -2 -3 989 0.0011493121</internalNodes>
      <leafValues>1.1970556 -0.6199141 0.045218583 -0.13076475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 990 -0.005151806 0 -1 991 0.09008901 -2 -3 992 5.3567044e-05</internalNodes>
      <leafValues>0.28369 -0.15094861 -0.11329557 0.06754483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 993 -0.005062158 0 -1 994 0.0064553386 -2 -3 995 0.0024969627</internalNodes>
      <leafValues>0.05539246 0.89298826 -0.00018073569 -0.4478774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 0.0008001097 0 -1 659 4.432332e-05 -2 -3 997 -0.024943303</internalNodes>
      <leafValues>-0.14211681 0.024192473 0.7145387 0.05102617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.00094743946 0 -1 999 0.0048590405 -2 -3 1000 0.0048859054</internalNodes>
      <leafValues>0.4750054 0.005185697 -0.09674188 0.069272906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 0.06294474 0 -1 1002 0.010678221 -2 -3 1003 0.019112563</internalNodes>
      <leafValues>-0.033411372 0.26219347 1.5121346 -1.0075852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.0132882185 0 -1 1005 0.0015271392 -2 -3 1006 0.005307596</internalNodes>
      <leafValues>0.056298636 -0.18325877 -0.45227465 0.47000018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.00088919187 0 -1 1008 0.0011042524 -2 -3 1009 -0.004713155</internalNodes>
      <leafValues>-0.40170905 0.07330333 0.3529954 0.003482006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 0.0049119433 0 -1 1011 -0.029555291 -2 -3 1012 -0.00044166643</internalNodes>
      <leafValues>0.29113004 -0.075753346 -0.16018859 0.27419668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0025978712 0 -1 1013 0.034093022 -2 -3 1014 0.09923811</internalNodes>
      <leafValues>-0.7822317 1.6150637 0.031308047 -0.38794935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.09797551 0 -1 1016 0.0012588976 -2 -3 1017 -0.076951236</internalNodes>
      <leafValues>-0.7838569 0.556148 0.29802144 -0.006180765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 0.2343004 0 -1 1019 4.54048e-05 -2 -3 1020 -0.0054173996</internalNodes>
      <leafValues>-0.052226897 0.07675776 2.327082 -1.551297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.0051253038 0 -1 1022 0.15467677 -2 -3 1023 -0.009637776</internalNodes>
      <leafValues>0.026548216 0.87632364 -0.6334012 -0.025820095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1024 0.32913312 0 -1 1025 0.00052344345 -2 -3 1026 0.0071472125</internalNodes>
      <leafValues>-0.0892688 0.10491538 1.6598159 -1.7478449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1027 -0.033322312 0 -1 1028 0.24390575 -2 -3 1029 -0.07672323</internalNodes>
      <leafValues>-0.10635253 0.62057537 -0.051158085 0.12481694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1030 -0.0009107053 0 -1 1031 -0.016335415 -2 -3 1032 -0.034799058</internalNodes>
      <leafValues>-0.1219853 0.2329739 1.4571288 -0.068760976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 -0.0007322485 0 -1 1034 -0.01455611 -2 -3 1035 0.03901892</internalNodes>
      <leafValues>0.37022606 0.01755817 0.017234785 -0.2220746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.008524633 0 -1 1037 -0.01596041 -2 -3 1038 0.0046981415</internalNodes>
      <leafValues>-0.903328 0.16829382 -0.007952859 -0.3708563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 0.0010361853 0 -1 1040 -0.33011657 -2 -3 622 -0.00088211615</internalNodes>
      <leafValues>0.93935955 0.04257983 -0.58127815 -0.03908745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 -0.004391785 0 -1 1042 0.2369155 -2 -3 1043 0.00622918</internalNodes>
      <leafValues>-0.05823472 -0.73189294 -0.039067693 0.12107642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.0554701 0 -1 1045 4.9964336e-05 -2 -3 1046 0.0021184091</internalNodes>
      <leafValues>-0.09351527 0.09932417 -2.0968323 1.2097417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.010470051 0 -1 1048 -0.01720561 -2 -3 1049 0.00046008255</internalNodes>
      <leafValues>-0.26466432 1.3187637 0.03412618 -0.12710613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1050 0.0009176961 0 -1 1051 -0.03191801 -2 -3 1052 0.0016147594</internalNodes>
      <leafValues>-0.5593018 -0.04929905 0.14551412 -0.14421536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 -0.00026902216 0 -1 1054 -0.013129694 -2 -3 1055 0.008728006</internalNodes>
      <leafValues>-0.32595205 -0.012545877 -0.004033774 0.23566769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 0.026567599 0 -1 1057 -0.0016448636 -2 -3 1058 -0.0011587684</internalNodes>
      <leafValues>0.111224376 -0.12302522 -0.1334354 0.20375875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 0.108380675 0 -1 682 -0.0015361691 -2 -3 1060 -0.19571492</internalNodes>
      <leafValues>0.15757003 -0.042067226 -1.1589193 -0.1657711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1061 -0.0020249088 0 -1 1062 -0.035123795 -2 -3 1063 0.0057156584</internalNodes>
      <leafValues>0.7225266 -0.5761407 -0.020490116 0.12770776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1064 0.0030754455 0 -1 1065 0.0018146229 -2 -3 1066 0.012803924</internalNodes>
      <leafValues>-0.019707441 -0.3801347 -0.038819045 0.30902174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1067 0.011301264 0 -1 1068 0.00881551 -2 -3 1069 0.02389685</internalNodes>
      <leafValues>-0.045895208 0.090319596 -0.7770567 1.5095912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 -0.0027585574 0 -1 1071 -0.0029105865 -2 -3 1072 0.1474492</internalNodes>
      <leafValues>0.15332088 -0.47072124 0.024387695 1.3667744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1073 -0.048739713 0 -1 1074 0.0006783877 -2 -3 1075 -0.051664315</internalNodes>
      <leafValues>-0.8174626 -0.05445339 -0.20016941 0.059607748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1076 -0.0052075554 0 -1 1077 -0.009606724 -2 -3 1078 0.012227515</internalNodes>
      <leafValues>-1.4369243 -0.19676796 -0.05847838 0.085394666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 0.018264873 0 -1 1080 0.5664821 -2 -3 1081 -0.07092046</internalNodes>
      <leafValues>-0.009425019 -0.79732996 -1.408487 0.53263474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1082 -0.00505626 0 -1 1083 0.036609758 -2 -3 1084 0.2849422</internalNodes>
      <leafValues>-0.52871454 0.27818385 0.034375053 -0.56664276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.0020245868 0 -1 1086 0.19829015 -2 -3 1087 0.013435492</internalNodes>
      <leafValues>-0.5472692 0.7559476 -0.016870454 0.19196275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.17374508 0 -1 1089 -0.003517548 -2 -3 1090 -0.34565258</internalNodes>
      <leafValues>0.6924269 -1.0130844 0.5470154 -0.011780568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1091 -0.011262581 0 -1 1092 0.0094611375 -2 -3 1093 -0.09320675</internalNodes>
      <leafValues>1.4359882 3.9950855 -0.38830262 0.008689624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.016526699 0 -1 1095 0.044036783 -2 -3 1096 -0.32673702</internalNodes>
      <leafValues>-0.0070053088 -0.32473233 -1.5420384 0.26408806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 0.0021597664 0 -1 1098 -0.049803093 -2 -3 1099 -0.03472033</internalNodes>
      <leafValues>-0.5288805 0.07664006 0.2587464 -0.14189102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.0023403692 0 -1 1101 0.004385743 -2 -3 1102 0.03051087</internalNodes>
      <leafValues>-0.022685375 -0.43298003 -0.009453453 0.2898902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 0.3049943 0 -1 1104 0.07680124 -2 -3 1105 0.011023012</internalNodes>
      <leafValues>-0.0032469772 0.49412113 -1.5617528 1.9076613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.38057327 0 -1 1107 0.14802024 -2 -3 1108 0.003928331</internalNodes>
      <leafValues>0.5739661 -0.93059355 0.031424493 -0.14282298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1109 0.03690714 0 -1 1110 -0.029717792 -2 -3 1111 0.053291574</internalNodes>
      <leafValues>-0.12332878 0.010756157 0.37992573 -0.54703206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.012990955 0 -1 1113 -0.007497996 -2 -3 1114 -0.00059182546</internalNodes>
      <leafValues>0.51462066 0.032937843 0.021250295 -0.15745412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.04484632 0 -1 1116 -0.071314976 -2 -3 1117 0.01816885</internalNodes>
      <leafValues>1.1473923 -0.333631 0.035079833 -0.24863975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1118 -0.008584896 0 -1 1119 -0.008121321 -2 -3 1120 -0.027691633</internalNodes>
      <leafValues>0.6843692 -0.60823065 0.24188317 -0.015099476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1121 0.25017422 0 -1 1122 0.01541237 -2 -3 1123 -0.09692162</internalNodes>
      <leafValues>-0.034612935 0.17805341 -1.6036092 -0.086696856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 0.0012361638 0 -1 1125 0.0084713735 -2 -3 1126 0.6306062</internalNodes>
      <leafValues>-0.09976866 0.19824848 0.1167588 -0.5228587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.0254126 0 -1 1128 0.03858246 -2 -3 1129 -0.3369769</internalNodes>
      <leafValues>0.012459358 -0.6241259 1.5879 -1.6934527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 -0.0028569559 0 -1 1131 0.00033773016 -2 -3 1132 0.02454579</internalNodes>
      <leafValues>-0.12088187 0.25128937 0.0045752097 -0.33389017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.008753277 0 -1 1134 0.074367136 -2 -3 1135 -0.10100785</internalNodes>
      <leafValues>0.013916471 -0.32255372 2.5150476 -0.7207001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -6.696067e-05 0 -1 1137 -0.00036578084 -2 -3 1138 0.0046982374</internalNodes>
      <leafValues>0.21307372 -0.030006018 -0.12908809 0.15036257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.015038051 0 -1 1140 -0.007845882 -2 -3 1141 0.6876924</internalNodes>
      <leafValues>-0.17862861 0.23874909 -0.010562252 -0.42837468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 0.020297445 0 -1 1143 0.17839125 -2 -3 1144 -0.0014151407</internalNodes>
      <leafValues>0.045325276 -0.1481125 -0.6462667 -0.026586713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0007504048 0 -1 373 -0.021185989 -2 -3 1146 0.012503959</internalNodes>
      <leafValues>-0.50094414 -0.026275208 0.17103131 -0.32961175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.008287692 0 -1 1148 -0.1683554 -2 -3 1149 0.02157063</internalNodes>
      <leafValues>-1.7557743 -0.4556151 0.0008634428 0.3056385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 -0.1658409 0 -1 1151 -0.16647863 -2 -3 1152 -0.1111512</internalNodes>
      <leafValues>0.20944399 -0.71033865 0.2311531 0.0021579273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1153 -0.24075462 0 -1 1154 -0.04288306 -2 -3 1155 -0.037850924</internalNodes>
      <leafValues>-1.1070802 1.1285874 -1.3103952 -0.007931348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 -0.00025041008 0 -1 1157 0.006739488 -2 -3 1158 -0.026795693</internalNodes>
      <leafValues>0.19185299 -0.18159613 -0.3684125 -0.021561919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 -0.038158383 0 -1 1160 0.021977305 -2 -3 1161 0.00622122</internalNodes>
      <leafValues>0.46608984 -1.014813 -0.046503473 0.16588889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 0.002119058 0 -1 1163 -0.012197811 -2 -3 1164 0.72933346</internalNodes>
      <leafValues>0.26813796 0.002315278 -0.19267048 -2.3246605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 -0.0071854875 0 -1 1166 -0.0027679296 -2 -3 1167 0.016288802</internalNodes>
      <leafValues>0.10405987 -0.20143208 -0.015701924 0.23843277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.065453336 0 -1 1169 -0.004297084 -2 -3 1170 -0.0032764394</internalNodes>
      <leafValues>2.1066573 -1.9320279 -0.65392625 0.00918669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 -0.010482907 0 -1 1172 -0.034259558 -2 -3 1173 0.036412627</internalNodes>
      <leafValues>1.1685702 -0.3660944 0.006428887 0.2269358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 0.08743036 0 -1 1175 -0.017054738 -2 -3 1176 0.011297373</internalNodes>
      <leafValues>0.19951947 -0.015343237 -1.1571585 0.66558754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1177 -0.0032306134 0 -1 1178 -0.0253723 -2 -3 1179 0.093432814</internalNodes>
      <leafValues>-0.7615935 0.022570826 0.029156664 -0.38397706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1180 0.0006367739 0 -1 1181 -0.01539696 -2 -3 1182 0.02422102</internalNodes>
      <leafValues>-0.54977477 -0.037321642 -0.010373709 0.35516056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 -0.0013767265 0 -1 1183 -0.08224521 -2 -3 1184 0.23036438</internalNodes>
      <leafValues>1.1193098 0.12583354 -0.039614607 -0.52697015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1185 0.027522258 0 -1 1186 0.17776239 -2 -3 1187 0.09224293</internalNodes>
      <leafValues>0.026299851 0.8910297 -0.3130535 0.9540771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1188 0.0011004331 0 -1 1189 0.11277582 -2 -3 1190 -0.046432532</internalNodes>
      <leafValues>-0.042532757 -1.7009548 -0.23544763 0.24324778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 0.034146167 0 -1 1192 -0.025729604 -2 -3 1193 0.017115572</internalNodes>
      <leafValues>1.2455988 0.004578984 -0.3155535 -2.005919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1194 -0.052871235 0 -1 1195 -0.079477884 -2 -3 1196 -0.003559923</internalNodes>
      <leafValues>0.92351425 -0.3381097 0.13402675 -0.012782317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 -0.0010332845 0 -1 1198 -0.02160455 -2 -3 1199 6.118218e-05</internalNodes>
      <leafValues>1.0747337 -0.32590568 -0.05076635 0.12828898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 -0.009580817 0 -1 1201 0.0019817392 -2 -3 1202 0.0032406491</internalNodes>
      <leafValues>0.186472 -0.13500884 -0.038317878 -0.7124663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 -0.036337152 0 -1 1204 -0.039745018 -2 -3 1205 0.041362245</internalNodes>
      <leafValues>0.7184234 -0.9829861 0.03477964 -0.12158012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1206 -0.008031212 0 -1 1207 0.019948438 -2 -3 1208 0.0019081058</internalNodes>
      <leafValues>0.3857722 -0.7095714 -0.0509922 0.09878131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 0.1201941 0 -1 1210 -0.011726836 -2 -3 1211 0.03472209</internalNodes>
      <leafValues>-0.21501131 0.06890205 0.121392824 -0.10167575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1212 -0.4311788 0 -1 1213 -0.029048553 -2 -3 1214 0.20310263</internalNodes>
      <leafValues>2.033496 0.15212119 0.0013936696 -0.5751085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 0.0051516774 0 -1 1216 -0.10366475 -2 -3 1217 0.001583871</internalNodes>
      <leafValues>0.122418866 -0.048650157 0.058665387 0.70086056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 0.07621862 0 -1 1219 0.0049255555 -2 -3 1220 0.03754965</internalNodes>
      <leafValues>0.04254068 -0.50554824 -0.2603612 0.4081402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1221 -0.0010333282 0 -1 1222 0.13341928 -2 -3 1223 0.0010914869</internalNodes>
      <leafValues>-0.24734822 0.72665364 0.07625311 -0.254739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1224 -0.015671322 0 -1 1225 -0.020276038 -2 -3 1226 -0.0030438555</internalNodes>
      <leafValues>0.476974 0.0016728666 0.2027306 -0.096076965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 -0.0045984825 0 -1 1228 -0.0071054376 -2 -3 1229 0.008950729</internalNodes>
      <leafValues>1.1130037 -1.3356471 0.012741131 -0.64468855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.0022436958 0 -1 1231 0.0028554709 -2 -3 1232 -0.108534776</internalNodes>
      <leafValues>0.03175905 -0.58598995 1.0904415 -0.3848224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1233 -0.011795515 0 -1 1234 -0.0025669574 -2 -3 1235 -0.024959104</internalNodes>
      <leafValues>0.34672153 -0.01355791 -0.25910106 0.014360314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1236 -0.023173172 0 -1 1237 0.04602624 -2 -3 1238 0.080754235</internalNodes>
      <leafValues>-0.1651856 0.23376587 0.039991207 0.8603326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 -0.04169727 0 -1 1240 0.032664165 -2 -3 1241 -0.0073171426</internalNodes>
      <leafValues>0.4219901 -0.579136 -0.2837096 0.0011052592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 0.0070363036 0 -1 1243 0.005467201 -2 -3 1244 -0.016962491</internalNodes>
      <leafValues>-0.0347574 0.12156052 2.6281219 -1.2952747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 -0.017535048 0 -1 1246 -0.010668224 -2 -3 1247 0.07303248</internalNodes>
      <leafValues>0.52946025 0.006165762 -0.09254668 0.11946462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 0.01036573 0 -1 1249 -0.0009840181 -2 -3 1250 0.0082649635</internalNodes>
      <leafValues>-0.15451722 0.058677424 -0.6364022 0.74876314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1251 -0.25176197 0 -1 1252 0.07386928 -2 -3 1253 -0.00093682937</internalNodes>
      <leafValues>-1.3993156 -3.7117546 -0.09041749 0.054067824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1254 0.041014403 0 -1 1255 0.0032365131 -2 -3 1256 -0.0630822</internalNodes>
      <leafValues>0.0028815668 -0.5348181 -0.8753461 0.4121975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1257 0.0042740135 0 -1 1258 -4.7097805e-05 -2 -3 1259 0.020008571</internalNodes>
      <leafValues>0.10607264 -0.062090285 -0.6423879 0.07697068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 -0.005598616 0 -1 1261 0.017752029 -2 -3 1262 0.009067265</internalNodes>
      <leafValues>-0.06665616 0.24631749 -0.051795788 -0.6768913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1263 -0.0024533877 0 -1 1264 0.032074325 -2 -3 1265 -0.0014107148</internalNodes>
      <leafValues>-0.8831819 0.7212567 0.14724109 -0.060352333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 -0.0020595323 0 -1 1266 0.05432722 -2 -3 1267 0.064833</internalNodes>
      <leafValues>-0.4282785 1.6536533 0.06322835 -0.112422995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 -0.016001292 0 -1 1269 0.01520383 -2 -3 1270 -0.006817636</internalNodes>
      <leafValues>-0.41891727 -2.0036578 -0.16706589 0.03424701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.0039261347 0 -1 1272 -0.00041619898 -2 -3 1273 0.0026515315</internalNodes>
      <leafValues>0.1065558 -0.057757005 -0.26450422 -1.5261458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 0.159121 0 -1 1275 -0.0033665095 -2 -3 1276 -0.1761833</internalNodes>
      <leafValues>-0.45513046 0.02003183 2.8336399 -0.54668844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 -0.006494718 0 -1 1278 0.0023646536 -2 -3 1279 -3.5898378e-05</internalNodes>
      <leafValues>0.4001063 -0.88293684 0.06808662 -0.105453774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 -0.004763819 0 -1 1281 0.07533749 -2 -3 1282 -0.0023579535</internalNodes>
      <leafValues>0.13039514 1.0991899 -0.33128208 0.013513795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 -0.06229724 0 -1 1284 0.014345488 -2 -3 1285 0.01313277</internalNodes>
      <leafValues>-1.0593891 1.8761066 -0.027965035 0.22094394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.31345993 0 -1 1287 -0.023881055 -2 -3 1288 -0.01271163</internalNodes>
      <leafValues>0.083851315 -0.8873779 -0.104287066 0.08202095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1289 -0.015115104 0 -1 1290 0.0026711284 -2 -3 1291 -0.004046249</internalNodes>
      <leafValues>0.15382949 -0.23003675 0.10973934 -0.12558058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 -0.11484143 0 -1 1293 -0.016864952 -2 -3 1294 -0.01193732</internalNodes>
      <leafValues>1.3675272 -2.034469 -0.34949934 0.01641278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1295 -0.07882823 0 -1 1296 -0.04205789 -2 -3 1297 -0.0045240805</internalNodes>
      <leafValues>0.20827433 -0.67725265 0.2283551 -0.016771045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 0.039953124 0 -1 1299 -0.02151493 -2 -3 1300 0.002617001</internalNodes>
      <leafValues>-0.49558723 -0.022397114 0.14631692 -0.21716778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1301 0.0024819705 0 -1 1023 0.012879216 -2 -3 1302 0.014720077</internalNodes>
      <leafValues>0.06149608 -0.07344915 -0.70666033 1.0571398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 -0.0621961 0 -1 1304 0.0012895416 -2 -3 1305 -0.00789159</internalNodes>
      <leafValues>-0.32172626 1.5967755 0.13570198 -0.032651816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1306 0.0016298525 0 -1 1307 0.048212834 -2 -3 1308 0.0002203936</internalNodes>
      <leafValues>-0.025654454 -0.33368936 0.004338826 0.335974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 0.031091256 0 -1 1310 0.018556409 -2 -3 1311 -0.011918338</internalNodes>
      <leafValues>-0.004178712 -0.29857445 0.52275944 -0.024709558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 -0.056592446 0 -1 1313 -0.008970797 -2 -3 1314 0.22468412</internalNodes>
      <leafValues>-0.74760485 1.2123863 0.0030802104 -0.5086659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 -0.00092394673 0 -1 1316 -0.006623427 -2 -3 1317 -0.071680486</internalNodes>
      <leafValues>0.122448 -0.5316349 1.1602046 0.040421743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 -4.0933715e-05 0 -1 1319 -0.0021580248 -2 -3 1320 -0.0001436467</internalNodes>
      <leafValues>0.19573748 -0.06060067 0.02175478 -0.19705682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1321 -0.008522781 0 -1 1322 0.12364603 -2 -3 1323 0.04243619</internalNodes>
      <leafValues>-0.44258395 0.3899735 0.025622264 -0.24282631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1324 -0.008587962 0 -1 1325 0.011171393 -2 -3 1326 -0.065630324</internalNodes>
      <leafValues>0.118958764 0.9816552 0.22692889 -0.058512386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1327 0.010227313 0 -1 1328 -0.0010795197 -2 -3 1329 -0.038562782</internalNodes>
      <leafValues>-0.19361737 0.022859367 -2.164822 1.0842835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1330 0.007972705 0 -1 1331 -8.379358e-05 -2 -3 1332 -0.0013802156</internalNodes>
      <leafValues>0.11941124 -0.034000393 -0.59646934 -0.041820765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1333 -0.0017704584 0 -1 1334 0.0034150984 -2 -3 1335 -0.0016602168</internalNodes>
      <leafValues>0.06394814 -0.5992228 0.14393893 -0.07854948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1336 -0.0035091825 0 -1 1337 0.03813766 -2 -3 1338 -0.13046438</internalNodes>
      <leafValues>0.0038406968 0.41772953 -0.5033317 -0.023435222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1339 0.004526614 0 -1 1340 -0.0007627768 -2 -3 1341 -0.00033244054</internalNodes>
      <leafValues>0.05543509 -0.12431213 0.40487534 -0.033799954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1342 0.00062044617 0 -1 1343 -0.002254739 -2 -3 1344 -0.0046297302</internalNodes>
      <leafValues>-0.21243088 0.056512535 -0.20668209 0.15866691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1345 0.02161137 0 -1 1346 -0.0005742815 -2 -3 1347 -0.0006022652</internalNodes>
      <leafValues>-0.3181848 0.03240047 0.37196758 -0.1371278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1348 -0.008713441 0 -1 1349 -0.059137825 -2 -3 1350 -0.08020163</internalNodes>
      <leafValues>1.1067454 -1.0912099 0.7227573 0.0023182954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1351 0.0047410484 0 -1 1352 -3.607646e-05 -2 -3 1353 0.018494986</internalNodes>
      <leafValues>0.12118503 -0.06927147 -0.46906427 0.7940912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.0013106351 0 -1 1354 -0.0032990684 -2 -3 1355 -0.019839514</internalNodes>
      <leafValues>0.07948203 -0.4728232 -1.2858012 0.03336839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1356 -0.029194923 0 -1 1357 0.0009601111 -2 -3 1358 0.01100551</internalNodes>
      <leafValues>1.1880525 -0.36686498 -0.017258346 0.61780345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1359 0.0012422225 0 -1 1360 0.0031223563 -2 -3 1361 -0.0017919618</internalNodes>
      <leafValues>-0.24366735 0.19648959 -0.33051163 0.055917833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1362 0.73330504 0 -1 1363 0.017630355 -2 -3 1364 0.3130377</internalNodes>
      <leafValues>-0.067656875 0.088219814 -1.4660896 0.9566261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1365 -0.0009633589 0 -1 1366 0.10074096 -2 -3 1367 0.006587902</internalNodes>
      <leafValues>0.15690091 -0.1577792 -0.19084078 0.022618163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1368 0.0468836 0 -1 1369 -0.01863658 -2 -3 1370 0.11315864</internalNodes>
      <leafValues>-0.626879 -0.010978366 0.64915824 -0.88314044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1371 0.011155045 0 -1 1372 0.039537475 -2 -3 1373 -0.18467447</internalNodes>
      <leafValues>-0.015665585 0.25533664 1.4656253 -0.12472614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1374 0.0017505087 0 -1 1375 0.008875427 -2 -3 1376 -0.023532143</internalNodes>
      <leafValues>0.011404412 -0.32589513 -0.50657064 0.13328354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1377 0.005373875 0 -1 1378 -6.5401706e-05 -2 -3 1379 0.020748327</internalNodes>
      <leafValues>0.09080063 -0.12872496 0.15995379 -1.3920673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 0.008917433 0 -1 1381 -0.0009335779 -2 -3 1382 -0.00094575575</internalNodes>
      <leafValues>-0.056616724 0.08341114 0.17259486 -0.56214875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1383 -7.379238e-05 0 -1 1384 0.005668644 -2 -3 1385 0.028808868</internalNodes>
      <leafValues>-0.0389434 0.25388226 -0.10679906 0.2268906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 0.042101897 0 -1 1387 -0.035896253 -2 -3 1388 -0.024759471</internalNodes>
      <leafValues>0.27977267 -0.002082702 1.2019073 -0.5728703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1389 -0.031028654 0 -1 1390 -0.025088448 -2 -3 1391 -0.11028582</internalNodes>
      <leafValues>-1.1969678 -0.07697217 -0.6847705 0.019239243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.06857459 0 -1 1393 -0.017479097 -2 -3 1394 0.006203916</internalNodes>
      <leafValues>-0.545474 0.014518627 -1.5030109 1.8287299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1395 -0.2835976 0 -1 1396 -0.023370992 -2 -3 1397 -0.017439008</internalNodes>
      <leafValues>-1.4809728 -0.04506696 -0.07365031 0.032390356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1398 -0.022534493 0 -1 1399 0.05273013 -2 -3 447 -0.0033483976</internalNodes>
      <leafValues>0.10814064 1.6328489 -0.46677992 -0.026404535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 0.05601032 0 -1 1401 -0.0126949195 -2 -3 1402 0.011908032</internalNodes>
      <leafValues>-0.385553 -0.010312921 0.20244089 -0.23674634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 0.36390293 0 -1 1404 0.30334276 -2 -3 1405 -0.01654816</internalNodes>
      <leafValues>-0.0011634486 -0.414825 -1.2385159 0.5199336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 0.011751676 0 -1 1407 -0.2590486 -2 -3 1408 -0.016946582</internalNodes>
      <leafValues>-0.41528058 0.002886377 -1.3996593 1.1654965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 -0.0072203577 0 -1 1409 -0.02226579 -2 -3 1410 -0.007625909</internalNodes>
      <leafValues>-0.41368237 0.18502754 0.085473776 -0.08906022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1411 0.02505003 0 -1 1412 -0.043307386 -2 -3 1413 -0.084584884</internalNodes>
      <leafValues>-0.12233939 0.044402868 -2.4678338 -0.42222416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1414 0.15968597 0 -1 1415 0.018768303 -2 -3 1416 -0.09489119</internalNodes>
      <leafValues>-0.0120559875 -0.5333213 0.62915593 -0.020406296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1417 0.25028312 0 -1 1418 0.004704213 -2 -3 1419 -0.017650556</internalNodes>
      <leafValues>0.025798382 -0.14639898 1.0037991 -1.4962803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1420 0.010241929 0 -1 1421 -0.0017538405 -2 -3 1422 -0.035913862</internalNodes>
      <leafValues>-0.28069496 0.010770217 0.7617705 -0.06863955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1423 -0.00055713113 0 -1 1424 0.054154687 -2 -3 1425 0.00029750023</internalNodes>
      <leafValues>0.12491146 0.68550944 -0.12744795 0.08094898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1426 -0.009245181 0 -1 1427 0.009570194 -2 -3 1428 -0.0072952816</internalNodes>
      <leafValues>-0.5643506 1.0320508 -0.31779885 0.030273024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1429 0.00539154 0 -1 1430 0.01798626 -2 -3 1431 -0.008503145</internalNodes>
      <leafValues>-0.07145715 0.10725522 0.53017557 -1.5973696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1432 0.08946931 0 -1 1433 0.094271354 -2 -3 1434 0.005534505</internalNodes>
      <leafValues>0.02654346 1.504908 -0.25016123 0.15427847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1435 0.122486755 0 -1 1436 0.004165436 -2 -3 1437 0.101988</internalNodes>
      <leafValues>0.024677178 -0.52227354 -0.37633446 0.97672516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1438 -0.004962306 0 -1 1439 0.6332847 -2 -3 1440 0.00073565665</internalNodes>
      <leafValues>-0.29990596 2.0439165 0.071565084 -0.13163652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1441 0.04093941 0 -1 1442 0.003702723 -2 -3 1443 -0.017422358</internalNodes>
      <leafValues>0.003051985 -0.27654815 1.2362864 0.09869685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1444 -0.03794 0 -1 1445 0.08013938 -2 -3 1446 -0.0035615638</internalNodes>
      <leafValues>-2.191504 3.903686 0.11616234 -0.06431082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1447 -0.01980257 0 -1 1448 0.0046394556 -2 -3 1328 0.0017487141</internalNodes>
      <leafValues>-0.34894457 0.8370323 0.04110858 -0.24868152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1449 0.21827403 0 -1 1450 0.05635747 -2 -3 1451 -0.08336198</internalNodes>
      <leafValues>0.018979358 -0.23759386 2.077481 -0.7696736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1452 -0.0020406614 0 -1 1453 -0.0054609654 -2 -3 1454 -0.0026382697</internalNodes>
      <leafValues>-0.06354721 0.20141822 -0.36708984 -0.023891235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1455 0.028999811 0 -1 1456 0.13847572 -2 -3 1457 -0.020180423</internalNodes>
      <leafValues>0.023812635 -0.09985613 0.8271478 -1.0529025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1458 -0.085380584 0 -1 1459 0.02040663 -2 -3 1460 0.0026806227</internalNodes>
      <leafValues>-0.25162825 1.6013983 0.04040785 -0.24168383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1461 0.23677106 0 -1 1462 -0.009757861 -2 -3 1463 0.0021919284</internalNodes>
      <leafValues>-0.35597488 0.023968142 -1.3165221 0.6094844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1464 -0.08338356 0 -1 1465 -0.22508648 -2 -3 1466 -0.0050298283</internalNodes>
      <leafValues>-1.0234059 -0.048221923 0.2613371 -0.03534796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1467 -0.08507076 0 -1 1468 0.019797832 -2 -3 1469 -0.0010317578</internalNodes>
      <leafValues>-0.25055555 0.5680879 -0.08572753 0.06771557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 -0.038204245 0 -1 1471 0.0009987091 -2 -3 1472 -0.0071334764</internalNodes>
      <leafValues>-0.08599692 0.23371688 0.19460908 -0.082807414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1473 -0.11603421 0 -1 1474 0.0447506 -2 -3 1475 -0.0019682245</internalNodes>
      <leafValues>-0.5969977 1.7358137 0.15622482 -0.022657983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1476 0.007191909 0 -1 130 -0.004154634 -2 -3 1477 -0.25606427</internalNodes>
      <leafValues>-0.18113947 0.052125916 -0.4795659 0.009027074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1478 0.056009065 0 -1 1479 0.08790591 -2 -3 1480 -0.0023503895</internalNodes>
      <leafValues>0.06847216 -0.12389631 1.583983 -0.7349572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1481 -0.013354281 0 -1 1482 -0.009551493 -2 -3 1483 -0.00078567595</internalNodes>
      <leafValues>-0.49920154 0.3917096 0.06634112 -0.09026031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1484 -0.018384017 0 -1 1485 0.0057378123 -2 -3 1486 0.058402475</internalNodes>
      <leafValues>-0.25709942 0.3666717 0.0024691448 0.25487718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1487 0.0624955 0 -1 1488 0.0011233155 -2 -3 1489 0.0014197491</internalNodes>
      <leafValues>-0.08661681 0.1231264 -0.14788434 0.4542008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1490 -0.00926064 0 -1 1491 0.0053966446 -2 -3 1492 -0.24501246</internalNodes>
      <leafValues>0.3413999 -0.42740908 1.1606015 -0.031883813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1493 0.36937487 0 -1 1494 0.06130509 -2 -3 1495 -0.014003651</internalNodes>
      <leafValues>-0.009015342 -0.62021077 -1.8498771 0.39044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1496 -0.011630459 0 -1 1497 0.00057779794 -2 -3 1498 0.00088544853</internalNodes>
      <leafValues>-0.49065357 0.8052904 -0.07410322 0.07538322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1499 0.111411355 0 -1 872 -0.0032284702 -2 -3 1500 0.019351013</internalNodes>
      <leafValues>-0.21002741 0.036403075 -2.0114098 1.9346683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1501 0.024262868 0 -1 1502 0.032231893 -2 -3 1503 -0.021197798</internalNodes>
      <leafValues>-0.0037531208 0.11678161 0.5487817 -0.1866325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1504 0.018230252 0 -1 1505 0.017714752 -2 -3 1506 0.0323693</internalNodes>
      <leafValues>0.034715995 -0.09803774 0.5279794 -1.6551765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1507 0.0071195727 0 -1 1508 0.002004533 -2 -3 1509 0.5258609</internalNodes>
      <leafValues>-0.022772633 -0.6400391 0.04515599 -0.90429074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1510 0.030788941 0 -1 1511 -0.120278165 -2 -3 1512 -0.007577806</internalNodes>
      <leafValues>0.35320857 -0.04863429 0.8447206 0.05318681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1513 -0.023444735 0 -1 1514 0.010495336 -2 -3 1515 0.0036907988</internalNodes>
      <leafValues>-1.1427914 2.117072 -0.03821628 0.049931824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1516 -0.030188255 0 -1 1517 -0.15568084 -2 -3 1518 -0.0004605078</internalNodes>
      <leafValues>0.70541936 -0.54839575 -0.12157466 0.051377874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1519 0.0025334484 0 -1 1520 -0.2687327 -2 -3 1521 0.00044407157</internalNodes>
      <leafValues>-1.9647765 0.032949787 0.0022307504 -0.55540305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1522 0.058354393 0 -1 1523 -0.0021527677 -2 -3 1524 -0.028779112</internalNodes>
      <leafValues>-0.13472582 0.025626775 1.3969111 -1.4953538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1525 -0.004812536 0 -1 1526 -0.15646961 -2 -3 864 0.07939841</internalNodes>
      <leafValues>-1.0094067 -0.0454652 0.005820779 0.32127786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1527 0.0004487029 0 -1 1528 6.989634e-05 -2 -3 1529 -0.025948592</internalNodes>
      <leafValues>-0.009135931 0.15940027 1.1151298 -0.18344183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1530 0.004868198 0 -1 1531 -0.0017457084 -2 -3 1532 0.014567325</internalNodes>
      <leafValues>0.13064103 -0.022240954 -0.3926403 0.50632083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1533 0.017864238 0 -1 1534 -0.002598604 -2 -3 1535 -0.035279404</internalNodes>
      <leafValues>0.04750312 -0.07058597 1.5394815 -0.7408948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1536 -0.27497408 0 -1 1537 -0.0015139685 -2 -3 1538 -5.128677e-05</internalNodes>
      <leafValues>1.7955794 -0.01459926 0.059713278 -0.05922682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1539 0.008553311 0 -1 1540 0.05990202 -2 -3 1541 -0.002888403</internalNodes>
      <leafValues>-0.015405487 -0.3991802 0.5972705 0.059974223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1542 0.005732325 0 -1 1543 0.0070405486 -2 -3 1544 0.37990645</internalNodes>
      <leafValues>0.06965977 -0.08331519 -0.054273974 -1.5105947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1545 0.0578634 0 -1 1546 0.10941927 -2 -3 1547 -0.01611622</internalNodes>
      <leafValues>-0.0046050437 0.32805902 0.47838682 -1.206059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1548 -0.11612324 0 -1 1549 -0.023324944 -2 -3 1550 0.046576604</internalNodes>
      <leafValues>1.3110789 0.20195614 -0.026617272 0.565111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1551 0.00040248723 0 -1 1552 0.0013730011 -2 -3 1553 -0.00016013815</internalNodes>
      <leafValues>-0.14658214 0.12937048 0.18121596 -0.104630426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1554 0.021968484 0 -1 1555 -0.34769315 -2 -3 1556 -0.06678265</internalNodes>
      <leafValues>-0.20735787 0.012384626 -0.75467837 0.15679486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 0.0036767982 0 -1 1557 -0.008118916 -2 -3 1558 -0.0498287</internalNodes>
      <leafValues>0.4077849 -0.0017035124 0.6826306 -0.55915743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0015011625 0 -1 1559 -0.007554163 -2 -3 1560 -0.0010990072</internalNodes>
      <leafValues>0.09667961 -0.4934635 0.1350195 -0.033732213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1561 -0.022816679 0 -1 1562 -0.003998913 -2 -3 1563 -0.0039977683</internalNodes>
      <leafValues>0.123511046 -0.22484349 0.14933582 -0.008165122</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1564 -0.0014846836 0 -1 1565 0.016016893 -2 -3 1566 -0.0094661545</internalNodes>
      <leafValues>0.03287165 0.48506254 -0.55154705 -0.028954064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1567 -0.00062444713 0 -1 1568 -0.00924984 -2 -3 1569 -0.0029713502</internalNodes>
      <leafValues>0.34428257 -0.26498303 0.25073382 0.010994409</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1570 0.002170414 0 -1 1571 0.010857835 -2 -3 1572 -0.0038942297</internalNodes>
      <leafValues>0.046415735 -0.2726134 0.31133845 -0.4713419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1573 -0.010730735 0 -1 1574 -0.003705332 -2 -3 1575 -0.0052726567</internalNodes>
      <leafValues>-0.2456332 0.19701141 -0.23184764 -0.018091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1576 0.15598312 0 -1 1577 -0.00733683 -2 -3 1578 -0.0043241447</internalNodes>
      <leafValues>0.045865905 -0.05698174 -0.44486943 0.7038808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1579 -0.02962165 0 -1 1580 -0.032422304 -2 -3 1581 0.15458292</internalNodes>
      <leafValues>0.80794555 -0.06496815 0.00039930918 -0.2731658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1582 -0.031722922 0 -1 1583 0.13011402 -2 -3 1584 0.05506023</internalNodes>
      <leafValues>0.09639581 -0.53226316 -0.057653125 0.6207006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1585 -0.013316417 0 -1 1586 0.002023423 -2 -3 1587 0.0015317751</internalNodes>
      <leafValues>-0.031020356 0.59941494 0.0005208701 -0.29530504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1588 0.35546935 0 -1 1589 0.07811323 -2 -3 1590 0.0023037153</internalNodes>
      <leafValues>0.025940297 -1.196477 -0.02664056 -0.9584336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1591 0.0048616985 0 -1 1592 0.124622345 -2 -3 1593 -0.007091115</internalNodes>
      <leafValues>-0.0048691747 -0.47178864 -0.14706795 0.6095099</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>601</maxWeakCount>
    <stageThreshold>6.8569794</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019601982 0 -1 1 0.009804249 -2 -3 2 -0.01539063</internalNodes>
      <leafValues>-0.4593438 0.9415186 1.8277502 1.0818516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0034212018 0 -1 4 -0.12103297 -2 -3 5 -0.0140307</internalNodes>
      <leafValues>-0.2389988 0.979329 0.63726324 -0.47234592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010727365 0 -1 7 0.018546937 -2 -3 8 0.003825983</internalNodes>
      <leafValues>0.3071393 1.03217 -0.43087602 0.48011088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.13700286 0 -1 10 -0.5424201 -2 -3 11 0.003758185</internalNodes>
      <leafValues>-1.6427963 -0.5323788 -0.118999384 0.65239644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.012790588 0 -1 13 0.0066299494 -2 -3 14 -0.15500131</internalNodes>
      <leafValues>-0.6703703 0.14812958 -0.39088872 0.68404937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.27854547 0 -1 16 0.0030182598 -2 -3 17 0.03215047</internalNodes>
      <leafValues>-0.12689604 0.4618319 -1.7802118 -0.16094743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.017315522 0 -1 19 0.0035978234 -2 -3 20 0.028118307</internalNodes>
      <leafValues>-0.45470253 0.45050484 0.44196814 -0.64981616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0069379904 0 -1 22 0.0022812197 -2 -3 23 -0.0049694413</internalNodes>
      <leafValues>0.5121336 -0.788936 0.2971384 -0.44437566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.007632608 0 -1 25 -0.007646731 -2 -3 26 0.004764186</internalNodes>
      <leafValues>-1.9236541 -0.6342774 -0.08960725 0.40578863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0035900665 0 -1 28 -0.0037281574 -2 -3 29 0.0148385</internalNodes>
      <leafValues>-0.41914484 0.47464713 -0.40209746 0.27749795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.001957965 0 -1 31 -0.028727936 -2 -3 32 0.0050600953</internalNodes>
      <leafValues>-1.0106512 0.4514098 -0.34158713 0.24995606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0025113742 0 -1 34 -0.0021018612 -2 -3 35 0.0016886049</internalNodes>
      <leafValues>-0.4154171 -1.3197182 -0.083059475 0.28770703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.007823908 0 -1 37 0.0018572141 -2 -3 38 0.035726808</internalNodes>
      <leafValues>-1.2538352 -0.2177552 0.071966626 -1.4791291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0022827827 0 -1 40 0.04720572 -2 -3 41 0.038986966</internalNodes>
      <leafValues>0.0734434 -1.9717402 -1.2136974 0.11497089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.003732353 0 -1 43 -0.0012082709 -2 -3 44 -0.0014875054</internalNodes>
      <leafValues>0.22687438 -0.50479245 -0.8150855 0.37468347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.009358456 0 -1 46 0.15871102 -2 -3 47 0.003964589</internalNodes>
      <leafValues>-1.2738764 1.6671951 0.082739025 -0.8506582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0052131545 0 -1 49 0.0042685987 -2 -3 50 -0.013687916</internalNodes>
      <leafValues>-0.10476393 0.39483067 -0.6033422 -1.4537747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0017823192 0 -1 52 0.050308987 -2 -3 53 0.095747344</internalNodes>
      <leafValues>-0.22921883 0.44102815 0.040301505 0.69138217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0063305665 0 -1 55 0.0027431468 -2 -3 56 -0.027887892</internalNodes>
      <leafValues>-0.081691 0.34906495 0.20440893 -1.21359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.025049023 0 -1 58 -0.0037811073 -2 -3 59 0.16141263</internalNodes>
      <leafValues>0.46000567 -0.048611905 -0.340733 0.67017597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0094473995 0 -1 61 0.010317052 -2 -3 62 0.044273652</internalNodes>
      <leafValues>-0.03845821 0.39928928 -1.1434461 -0.21466587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0036250104 0 -1 64 0.003039723 -2 -3 65 -0.0037053605</internalNodes>
      <leafValues>-0.36611742 0.20192148 -0.61717075 0.31997997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0019318701 0 -1 67 0.0016027133 -2 -3 68 -0.002067691</internalNodes>
      <leafValues>-0.09820065 -0.80945075 -0.6969688 0.36565736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0017952183 0 -1 70 0.012755995 -2 -3 71 0.08602734</internalNodes>
      <leafValues>-0.40116858 0.21296573 0.2856407 -0.43127647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.010027161 0 -1 73 -0.026435953 -2 -3 74 -0.00079508725</internalNodes>
      <leafValues>-0.8949836 0.29464427 0.24547905 -0.2741426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0016695604 0 -1 76 0.05239322 -2 -3 77 0.0028223423</internalNodes>
      <leafValues>-0.80334324 0.2765275 0.090247944 -0.73515755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.02863416 0 -1 79 -0.046317637 -2 -3 80 0.013194834</internalNodes>
      <leafValues>1.266594 -1.1438223 -0.111791745 0.33195418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.006702164 0 -1 82 0.004623304 -2 -3 83 -0.016971277</internalNodes>
      <leafValues>-0.0827966 0.38302228 -1.4014313 -0.43207774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.0023484689 0 -1 85 -0.021466669 -2 -3 86 -0.0016350095</internalNodes>
      <leafValues>0.19950269 -0.31474298 -0.5039888 0.36617514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0018034566 0 -1 88 -0.08436818 -2 -3 89 0.050503865</internalNodes>
      <leafValues>-0.40694273 0.11520973 -1.0017369 -0.038658373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.0029811654 0 -1 91 -0.07113746 -2 -3 92 -0.00038855814</internalNodes>
      <leafValues>-1.4640851 -0.37932554 0.23146744 -0.161355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.00850914 0 -1 94 -0.00985123 -2 -3 95 -0.012311233</internalNodes>
      <leafValues>-0.854982 0.07409271 -0.091254555 -0.93143904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0012790709 0 -1 97 0.0032201183 -2 -3 98 -0.0007756249</internalNodes>
      <leafValues>-0.10357285 0.53224546 0.21162532 -0.37979123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.008912951 0 -1 100 0.03484813 -2 -3 101 0.0034472216</internalNodes>
      <leafValues>-1.2698923 0.43534613 0.056482837 -0.89431727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.009480994 0 -1 103 0.2772771 -2 -3 104 0.000467545</internalNodes>
      <leafValues>0.048918597 -0.86901885 -1.6888046 -0.46609148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 -0.028871035 0 -1 106 0.042404987 -2 -3 107 -0.022542562</internalNodes>
      <leafValues>-1.1707977 0.91518724 -1.1916485 0.03958287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.003784916 0 -1 109 -0.0023246752 -2 -3 110 -0.010284289</internalNodes>
      <leafValues>0.28608036 -0.107028075 0.4410163 -0.7847914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0020176466 0 -1 112 0.007931735 -2 -3 113 -0.011688076</internalNodes>
      <leafValues>-0.06748044 0.26897153 0.1469838 -0.79222864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.007000409 0 -1 115 0.05149103 -2 -3 116 0.009338642</internalNodes>
      <leafValues>-0.7315233 0.4543889 -0.07077998 0.38778552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.006257363 0 -1 118 0.009648565 -2 -3 119 -0.10444492</internalNodes>
      <leafValues>-0.38335586 0.24857286 -0.8777754 0.20360371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.017693348 0 -1 121 -0.0083328085 -2 -3 122 -0.0056330767</internalNodes>
      <leafValues>0.6434488 0.070121944 0.20244868 -0.24057722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.0025392398 0 -1 124 0.026092647 -2 -3 125 0.12585591</internalNodes>
      <leafValues>-0.6974187 0.70607764 0.088353336 -0.4440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.015249943 0 -1 127 -0.02446093 -2 -3 128 -0.1602872</internalNodes>
      <leafValues>0.3259178 -0.19199589 -0.59137034 0.26941437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0198461 0 -1 130 0.009277707 -2 -3 131 -0.043358356</internalNodes>
      <leafValues>-0.038806707 -0.96580076 -1.332741 0.31471187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 0.011243463 0 -1 133 0.038747452 -2 -3 134 0.102781065</internalNodes>
      <leafValues>0.05916372 -0.38947108 -1.2040164 1.0220942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0021032668 0 -1 136 -0.008800643 -2 -3 137 0.0015657499</internalNodes>
      <leafValues>0.23544861 -0.7567935 -0.11845591 0.22586928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0005244247 0 -1 139 -0.02090463 -2 -3 140 0.0017388084</internalNodes>
      <leafValues>-0.92766464 0.2664023 -0.30278918 0.26247928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.002223557 0 -1 142 0.016520187 -2 -3 143 -0.015709464</internalNodes>
      <leafValues>-0.9676226 -0.10879992 0.31378087 -0.03729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0052338745 0 -1 145 -0.19544955 -2 -3 146 -0.008274753</internalNodes>
      <leafValues>-1.0486869 0.27518818 0.16340809 -0.29835767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.026812179 0 -1 148 0.019850288 -2 -3 149 0.012353955</internalNodes>
      <leafValues>-1.0631305 0.15508163 0.04880965 -0.713357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.12734735 0 -1 151 0.01835266 -2 -3 152 0.037357535</internalNodes>
      <leafValues>-1.2241087 2.1923275 0.052782834 -0.4991681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.16061798 0 -1 154 0.39064676 -2 -3 155 0.39519018</internalNodes>
      <leafValues>-0.2808718 0.44840625 0.08796379 -0.67314553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0023488826 0 -1 157 -0.08157457 -2 -3 158 -0.04155335</internalNodes>
      <leafValues>-0.35808763 0.06709593 -0.034967154 -1.3442478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.0020052465 0 -1 160 -0.004363738 -2 -3 161 -0.0011870596</internalNodes>
      <leafValues>-0.66274303 0.075079106 -0.19291298 -0.94166917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.002657819 0 -1 163 -0.004377322 -2 -3 164 0.0031644637</internalNodes>
      <leafValues>-0.4600643 0.42464623 -0.2350239 0.2201831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0043226555 0 -1 166 0.25680035 -2 -3 167 0.002347405</internalNodes>
      <leafValues>-0.022297163 0.3550409 -1.000263 -0.13063684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.0024992202 0 -1 169 0.0016990311 -2 -3 170 -0.00646953</internalNodes>
      <leafValues>-0.08250805 0.46279648 0.110364646 -0.3426404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.00576228 0 -1 172 0.010787072 -2 -3 173 -0.0077200057</internalNodes>
      <leafValues>0.05653467 -0.4489188 -1.5073189 -0.41153163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.004474846 0 -1 175 -0.015539883 -2 -3 176 -0.0037991817</internalNodes>
      <leafValues>-0.6405581 0.26580483 0.13088606 -0.25054386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0064502396 0 -1 178 0.011039935 -2 -3 86 -0.0020519397</internalNodes>
      <leafValues>-0.983449 0.24455261 -0.6029068 0.05679625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.57526255 0 -1 180 0.0017454941 -2 -3 181 0.0065482445</internalNodes>
      <leafValues>-0.1212661 0.17573518 -0.42208752 1.0875753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0019175637 0 -1 183 -0.00032377854 -2 -3 184 0.013604183</internalNodes>
      <leafValues>0.30096313 -0.24808566 -0.051863242 -0.6021309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006999472 0 -1 186 -0.09956665 -2 -3 187 0.076036125</internalNodes>
      <leafValues>1.6084214 -0.9398845 0.039411668 -0.95742846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0057407673 0 -1 189 0.019711293 -2 -3 190 0.16537076</internalNodes>
      <leafValues>-0.19670108 0.40052494 0.26320288 -0.27073836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.006225381 0 -1 192 -4.3488093e-05 -2 -3 193 -0.042615227</internalNodes>
      <leafValues>0.12525068 -0.1258543 0.7558154 -0.9898249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0031524664 0 -1 195 0.0012476199 -2 -3 196 0.004893525</internalNodes>
      <leafValues>0.057540733 -0.32144147 -0.72989625 0.54931045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.004319577 0 -1 198 0.005756921 -2 -3 199 -0.14137205</internalNodes>
      <leafValues>-0.12920228 0.19389945 0.6809656 0.11442293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.0013788901 0 -1 201 -0.107060194 -2 -3 202 -0.00786989</internalNodes>
      <leafValues>0.66825324 -0.5867489 0.19204137 -0.0445705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.002315974 0 -1 204 -0.109192625 -2 -3 205 0.001821467</internalNodes>
      <leafValues>-1.6240385 -0.3936174 -0.06593874 0.31083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.00094265066 0 -1 207 -0.0072776405 -2 -3 208 -0.014592905</internalNodes>
      <leafValues>-0.73746717 0.08975278 0.4405893 -0.4234014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.11181547 0 -1 210 -0.0023896908 -2 -3 211 -0.001326222</internalNodes>
      <leafValues>2.169963 -1.6251807 0.18603146 -0.10567128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.093543686 0 -1 213 -0.026396837 -2 -3 214 -0.019138869</internalNodes>
      <leafValues>0.26541322 -0.032401375 0.40413308 -0.4856236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0003887065 0 -1 216 -0.097100064 -2 -3 67 -0.0010973956</internalNodes>
      <leafValues>-0.45192608 -0.010786389 -0.31406465 0.23526506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.033898763 0 -1 218 0.0014084346 -2 -3 219 -0.03532995</internalNodes>
      <leafValues>-0.1130112 0.17295165 -0.04097933 1.3097242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00048326456 0 -1 221 0.0040994766 -2 -3 222 -0.0015052191</internalNodes>
      <leafValues>-0.31162226 0.18738396 -0.33977088 0.11885278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.0034473874 0 -1 224 0.004336631 -2 -3 225 -0.0015917276</internalNodes>
      <leafValues>-0.9929119 0.18355615 0.1373297 -0.07893034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0011088185 0 -1 227 0.009915009 -2 -3 228 0.14000294</internalNodes>
      <leafValues>-0.470626 0.33448753 0.08331918 -0.238804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.00041667244 0 -1 230 -0.0007596456 -2 -3 231 -0.09175035</internalNodes>
      <leafValues>-0.44988298 -0.038669366 -0.83023554 0.18354909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.0046453015 0 -1 233 -0.017579665 -2 -3 234 -0.0122262975</internalNodes>
      <leafValues>0.51457995 -0.018838821 0.1834957 -0.16528489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.15912566 0 -1 236 -0.012417281 -2 -3 237 -0.001930192</internalNodes>
      <leafValues>0.66568446 -0.47872275 -0.550861 0.08112351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.00091007526 0 -1 239 -0.012977146 -2 -3 240 -0.038752895</internalNodes>
      <leafValues>0.3515708 -0.4402316 -0.29530668 0.103428446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.67609286 0 -1 242 -0.1332951 -2 -3 243 0.0318306</internalNodes>
      <leafValues>-0.17952119 0.7952857 0.0016883275 -0.63795274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0016784734 0 -1 245 0.0039920276 -2 -3 246 0.010590145</internalNodes>
      <leafValues>-0.341178 0.162337 0.02857252 0.39268896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.0010601156 0 -1 248 0.013654631 -2 -3 249 0.014045534</internalNodes>
      <leafValues>-0.22857624 0.20255238 -0.06980683 0.36608967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.015123712 0 -1 251 -0.0036769141 -2 -3 252 0.0031560438</internalNodes>
      <leafValues>-0.75457865 0.049126428 -0.9792679 0.23138253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.0016889641 0 -1 254 0.003690851 -2 -3 255 -0.061683565</internalNodes>
      <leafValues>-0.022186201 -0.91465515 -1.6330873 0.31235698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007273974 0 -1 257 -0.0013722614 -2 -3 258 0.029460328</internalNodes>
      <leafValues>0.16253513 -0.23803575 0.24241903 -0.25239497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.08465377 0 -1 260 -0.012669567 -2 -3 261 -0.003995467</internalNodes>
      <leafValues>-0.9839248 0.06260277 -0.02992013 -0.646182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.0043460988 0 -1 263 -0.20845178 -2 -3 264 0.24458311</internalNodes>
      <leafValues>-2.20079 -0.63077176 0.034161232 -1.3117521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.013696386 0 -1 266 0.0025128778 -2 -3 267 0.028811043</internalNodes>
      <leafValues>-0.15496297 0.12561667 0.36501378 -0.7904434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.03386329 0 -1 269 -0.0012438572 -2 -3 270 -0.26340827</internalNodes>
      <leafValues>0.09777026 -0.19846673 -0.61878306 0.1970348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.00020914116 0 -1 272 0.0027058476 -2 -3 273 -0.0073230527</internalNodes>
      <leafValues>-0.04825778 -0.5553921 -0.16534695 0.25648075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.069627315 0 -1 275 0.002065079 -2 -3 276 -0.001908096</internalNodes>
      <leafValues>0.11131775 -0.46907985 0.3140369 -0.3817887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.025942048 0 -1 278 0.008031283 -2 -3 279 0.024122572</internalNodes>
      <leafValues>0.022515342 -0.88017726 -1.223368 0.5180988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.013355666 0 -1 281 -0.026730062 -2 -3 282 -0.012434653</internalNodes>
      <leafValues>-0.19738977 0.40872183 0.103097536 -0.23573554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.010732176 0 -1 284 -0.0054486333 -2 -3 285 0.0026195934</internalNodes>
      <leafValues>0.22233514 -0.03583408 0.019645367 -0.79956466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.003384153 0 -1 287 0.005053178 -2 -3 288 -0.01776575</internalNodes>
      <leafValues>-0.05245856 0.22746004 0.44566163 -0.8315689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.019815696 0 -1 290 0.0018565954 -2 -3 291 -0.030609332</internalNodes>
      <leafValues>-0.020022715 -0.4910129 -0.029114548 0.5747411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.03233071 0 -1 293 0.007737343 -2 -3 294 -0.06306175</internalNodes>
      <leafValues>0.044312317 -0.5391313 0.7290348 -1.0491219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0017867221 0 -1 296 -0.0038104444 -2 -3 297 0.0024651363</internalNodes>
      <leafValues>0.5681057 0.023428556 -0.22274333 0.08120687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.017433807 0 -1 299 0.003944054 -2 -3 300 0.0026131992</internalNodes>
      <leafValues>0.2917087 -0.2841725 -0.039535586 -0.7759103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.33771023 0 -1 302 0.012795165 -2 -3 303 0.015737176</internalNodes>
      <leafValues>0.99021333 -0.4236564 -0.07852309 0.1706498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.020513 0 -1 305 -0.00065101776 -2 -3 306 -0.10440208</internalNodes>
      <leafValues>0.077605344 -0.34054685 -0.2894817 0.08905365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.044129852 0 -1 308 0.0384224 -2 -3 309 0.0039213733</internalNodes>
      <leafValues>-1.5381458 0.47016913 -0.09717254 0.13642712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0017447297 0 -1 311 0.0008349422 -2 -3 312 -0.012017636</internalNodes>
      <leafValues>-0.09958233 0.26894596 0.11948844 -0.2694011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0006584326 0 -1 314 -0.0015274665 -2 -3 315 -0.0023637312</internalNodes>
      <leafValues>0.3764059 -0.061464556 0.22273268 -0.24737915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.023379032 0 -1 317 0.024729606 -2 -3 318 -0.009313542</internalNodes>
      <leafValues>-0.048991974 -0.54305875 0.31944945 -0.008792547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.01638983 0 -1 320 0.0020242224 -2 -3 321 0.020171806</internalNodes>
      <leafValues>0.042163394 -0.58319706 -0.74378943 3.1796348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.002597728 0 -1 323 0.008037524 -2 -3 324 0.10811695</internalNodes>
      <leafValues>-0.080157414 0.11206213 -0.515257 -1.8228979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.003944123 0 -1 326 0.0069864863 -2 -3 327 -0.021911126</internalNodes>
      <leafValues>-0.70077443 0.09197404 -0.44324565 0.03906738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.0016822405 0 -1 329 0.010329309 -2 -3 330 -0.0019205211</internalNodes>
      <leafValues>-0.51152897 0.4958497 -0.45069572 0.06612597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.0017783097 0 -1 332 -0.005265491 -2 -3 333 -0.0037509887</internalNodes>
      <leafValues>0.22182825 -0.15450472 0.3153542 -0.034091778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0012664788 0 -1 335 -0.0400275 -2 -3 336 0.0058953795</internalNodes>
      <leafValues>-0.33364373 0.18219727 -0.16969727 0.17621373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.034831695 0 -1 338 -0.03623917 -2 -3 339 0.038418006</internalNodes>
      <leafValues>0.42520043 -0.015441931 -0.3210044 0.17012165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0014352568 0 -1 340 -0.00032091903 -2 -3 341 -0.025115188</internalNodes>
      <leafValues>-0.07675837 -0.727358 -0.7307322 0.07155327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040915266 0 -1 343 0.0007794068 -2 -3 344 0.11307925</internalNodes>
      <leafValues>-0.08612985 0.11497697 -0.016347375 -1.3802756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0059083845 0 -1 346 -0.008400099 -2 -3 347 -0.0039040213</internalNodes>
      <leafValues>0.5478392 0.050300285 0.14223465 -0.22801906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.0036069935 0 -1 349 0.043858226 -2 -3 350 0.019260705</internalNodes>
      <leafValues>-0.8821246 0.5294063 -0.023178853 0.27970847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0045354553 0 -1 352 0.0049175853 -2 -3 353 0.0010919111</internalNodes>
      <leafValues>0.033537257 -0.4994941 -1.2131941 0.04428734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.03759914 0 -1 355 -0.004081621 -2 -3 356 -0.22910625</internalNodes>
      <leafValues>-0.32729384 0.025639098 -1.3668082 0.57254285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 0.0015443957 0 -1 358 -0.021508079 -2 -3 359 0.0061720596</internalNodes>
      <leafValues>-1.0235654 -0.035930067 -0.014048707 0.4201328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.003490972 0 -1 361 -0.005242051 -2 -3 362 0.026634216</internalNodes>
      <leafValues>0.24232392 -0.014304233 -0.44271606 0.365727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.0019759755 0 -1 364 -0.0065861577 -2 -3 365 -0.0004954095</internalNodes>
      <leafValues>-0.51437163 0.042484965 -0.976467 -0.11044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 -0.007257094 0 -1 367 0.000599383 -2 -3 368 -0.0068625733</internalNodes>
      <leafValues>-0.07623032 0.36927828 0.094931856 -0.26842833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.42813274 0 -1 370 -0.053856507 -2 -3 371 -0.043322355</internalNodes>
      <leafValues>0.8998077 -1.2371475 -0.745283 0.017979506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.0059460634 0 -1 373 -0.007313447 -2 -3 374 0.004056729</internalNodes>
      <leafValues>0.6571849 0.11835193 -0.14324056 0.13534883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0027661868 0 -1 376 -8.127703e-05 -2 -3 377 0.011900592</internalNodes>
      <leafValues>0.17607893 -0.08397203 -0.8466527 0.09014494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 0.0005228346 0 -1 379 0.000120165874 -2 -3 380 -0.0023520724</internalNodes>
      <leafValues>-0.31622592 0.047455408 -0.32103708 0.17758945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.023115734 0 -1 382 0.014666857 -2 -3 383 -0.00050296634</internalNodes>
      <leafValues>-0.45501015 0.48790178 0.15428637 -0.11304405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.001969777 0 -1 385 -0.0039585987 -2 -3 386 -0.008808227</internalNodes>
      <leafValues>-0.4290086 0.14845157 0.4023153 -0.15791848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.0026163098 0 -1 388 -0.060982406 -2 -3 389 0.0016784212</internalNodes>
      <leafValues>0.26607114 -0.74573886 0.053194724 -0.48330387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0037149438 0 -1 391 0.033807836 -2 -3 392 0.00022886434</internalNodes>
      <leafValues>-0.2775839 0.5799493 -0.0650408 0.25304863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.044363353 0 -1 394 0.035900064 -2 -3 395 0.0008484927</internalNodes>
      <leafValues>-0.45118833 0.31812948 0.09059747 -0.1703775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.03000646 0 -1 397 -0.0027504824 -2 -3 398 -0.044647172</internalNodes>
      <leafValues>0.17720819 -0.029648174 1.6818817 -0.707023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0710278 0 -1 400 -0.06727581 -2 -3 401 0.17071405</internalNodes>
      <leafValues>-0.85021293 0.64390886 0.02755737 -0.3937622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.009328773 0 -1 403 -0.00892899 -2 -3 404 0.016121002</internalNodes>
      <leafValues>0.42343965 -0.88094985 -0.09287961 0.08188355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.003136769 0 -1 406 -0.021947898 -2 -3 407 0.0064353338</internalNodes>
      <leafValues>0.45181352 -0.021046909 -0.14174753 0.19214696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.040567957 0 -1 409 0.0020998183 -2 -3 410 -0.0011015068</internalNodes>
      <leafValues>-0.030802596 -0.47002104 0.6219258 0.018381739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0021017995 0 -1 412 0.32359105 -2 -3 413 -0.010794533</internalNodes>
      <leafValues>-0.16412595 -1.0177587 0.18815137 -0.031847477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.013109448 0 -1 415 0.0501201 -2 -3 416 -0.0020257593</internalNodes>
      <leafValues>0.05995201 0.6490019 0.11530059 -0.1311825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.25498927 0 -1 418 0.10268368 -2 -3 419 0.17321877</internalNodes>
      <leafValues>0.022583108 -1.1856753 -1.4276757 -0.096342854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.0032786683 0 -1 421 -0.0017426105 -2 -3 422 0.015757948</internalNodes>
      <leafValues>-0.32190555 0.0769429 -0.7149873 0.055817086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 5.3288495e-05 0 -1 424 0.0034102441 -2 -3 425 -0.0003854768</internalNodes>
      <leafValues>-0.22481401 0.15019445 -0.19231391 0.2469526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.05820193 0 -1 427 0.017536202 -2 -3 428 0.003198613</internalNodes>
      <leafValues>-1.0195849 -0.027573558 -0.016054217 0.15456353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.022096833 0 -1 430 0.00711564 -2 -3 431 -0.004027629</internalNodes>
      <leafValues>-0.6572451 0.97680295 -0.49044874 0.048631895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.07922894 0 -1 433 0.08710343 -2 -3 434 0.0010263148</internalNodes>
      <leafValues>0.18506378 -0.9773797 -0.11963197 0.13714883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.010475171 0 -1 436 -0.040150814 -2 -3 437 0.0047017233</internalNodes>
      <leafValues>-0.6371977 0.027478177 -1.033956 0.21283439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.07889332 0 -1 439 0.19511929 -2 -3 440 -0.38896728</internalNodes>
      <leafValues>0.007812924 -0.41626364 -1.2739202 0.66243047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0328807 0 -1 442 -0.0038927556 -2 -3 443 -0.0004788951</internalNodes>
      <leafValues>-0.30801862 -0.0017642712 -0.14488047 0.63525534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.020036684 0 -1 445 0.0036271366 -2 -3 446 0.002248207</internalNodes>
      <leafValues>0.022250244 0.47015476 -0.19990757 0.063876875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0026977453 0 -1 448 0.063340455 -2 -3 449 -0.038453657</internalNodes>
      <leafValues>0.008539534 0.77166694 0.8898093 -0.62553066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00178962 0 -1 451 -0.002366669 -2 -3 452 0.11076623</internalNodes>
      <leafValues>-0.22413635 0.05774983 -0.52293366 0.5419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.001750249 0 -1 454 0.060311217 -2 -3 455 0.02079027</internalNodes>
      <leafValues>-0.743768 0.30164567 -0.0044848025 0.39834026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.024205348 0 -1 457 -0.19526161 -2 -3 458 0.02709451</internalNodes>
      <leafValues>1.3401105 -0.87876654 -0.022991559 0.24184334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.0040738387 0 -1 460 -0.036199734 -2 -3 461 -0.001909374</internalNodes>
      <leafValues>1.7177182 -0.44040185 0.15889598 -0.051437017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.029805325 0 -1 463 0.023945078 -2 -3 464 0.018811993</internalNodes>
      <leafValues>-0.05345173 0.2309514 0.56636804 -0.9556922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0029483063 0 -1 466 -0.24456307 -2 -3 467 0.008102611</internalNodes>
      <leafValues>0.6355332 -0.06616651 -0.10799631 0.37552512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.0018224847 0 -1 469 0.004121896 -2 -3 470 -0.020784602</internalNodes>
      <leafValues>-0.12883358 0.28346264 0.5761761 0.0802899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.0008991651 0 -1 472 0.0008084874 -2 -3 473 -0.07723312</internalNodes>
      <leafValues>0.09905845 -0.2261982 1.2612853 -0.2759592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.004161084 0 -1 475 0.002900928 -2 -3 476 -0.07714529</internalNodes>
      <leafValues>-0.6543442 0.19744018 1.7379526 0.021251362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 0.035031147 0 -1 478 0.007562653 -2 -3 479 -0.012577625</internalNodes>
      <leafValues>-0.0045359824 -0.57055146 0.66311264 -0.056823153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 0.0039873044 0 -1 481 -0.0015651127 -2 -3 482 0.0011592158</internalNodes>
      <leafValues>0.15001415 -0.1755019 0.2611229 -0.34868315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.15296882 0 -1 484 -0.012486341 -2 -3 485 0.05817545</internalNodes>
      <leafValues>1.2243631 -0.29533917 0.014448309 -0.3111205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.008827738 0 -1 487 -0.0007684212 -2 -3 488 -0.012703618</internalNodes>
      <leafValues>-0.08958152 -0.9409442 0.16035166 -0.07610042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 0.032988403 0 -1 490 -0.20933408 -2 -3 491 -0.029049573</internalNodes>
      <leafValues>-1.7350638 0.015411051 0.7959247 -0.61247027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.25400072 0 -1 493 -0.005217309 -2 -3 494 -0.0037077237</internalNodes>
      <leafValues>-0.41732216 0.027164314 1.9124418 -1.2946115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.19351196 0 -1 496 -0.013241291 -2 -3 497 -0.03381154</internalNodes>
      <leafValues>0.17163752 -0.06445919 0.9802587 -0.689698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 0.00013124611 0 -1 499 0.0014373597 -2 -3 500 -0.13911888</internalNodes>
      <leafValues>-0.19085914 0.059105247 -0.66745937 0.11491514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.000986674 0 -1 502 -0.29786018 -2 -3 503 -0.0026009437</internalNodes>
      <leafValues>-0.42029446 0.11376213 0.28772053 -0.17201082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.10815519 0 -1 505 0.0038149282 -2 -3 506 -0.015823204</internalNodes>
      <leafValues>-0.046383828 0.14940771 0.6824664 -0.622366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.21873054 0 -1 508 -0.025082974 -2 -3 509 -0.16748285</internalNodes>
      <leafValues>0.26714185 -0.04421732 -1.6735157 0.6179503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.017571315 0 -1 511 -0.0028529814 -2 -3 512 0.001980207</internalNodes>
      <leafValues>0.4883045 -0.8403796 0.0504394 -0.38700995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.006202141 0 -1 514 0.0035301954 -2 -3 515 0.019988917</internalNodes>
      <leafValues>-0.13021469 0.08810285 -0.0742568 0.47404003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.004405818 0 -1 517 -0.08877689 -2 -3 518 0.010322074</internalNodes>
      <leafValues>-0.20852926 0.29567266 -0.09707882 0.13286775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0011768616 0 -1 520 0.010468436 -2 -3 521 -0.002596668</internalNodes>
      <leafValues>0.011959218 0.36441702 0.14516301 -0.20446001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.002003685 0 -1 523 -0.04069127 -2 -3 524 -0.043881327</internalNodes>
      <leafValues>0.31996018 -0.24423379 -0.19746257 0.11346152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.0037033157 0 -1 526 0.0023421417 -2 -3 527 -0.016156577</internalNodes>
      <leafValues>-0.018878149 0.42481261 0.26289538 -0.1267348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.001044657 0 -1 529 0.0032344991 -2 -3 530 0.0022638175</internalNodes>
      <leafValues>-0.43235698 0.16246517 0.0698896 -0.37086508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 -0.0009377693 0 -1 532 0.011628407 -2 -3 533 0.006269533</internalNodes>
      <leafValues>0.16857345 -0.28381172 -0.17951953 0.13791314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.003831447 0 -1 535 -0.06707616 -2 -3 536 0.0012609512</internalNodes>
      <leafValues>1.3329785 -0.69312894 0.05395681 -0.28887635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.0040672603 0 -1 538 -0.1552743 -2 -3 539 -0.014475958</internalNodes>
      <leafValues>-0.8001478 0.026968984 1.2770247 -0.8908502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.012315337 0 -1 541 0.21027987 -2 -3 542 0.023382695</internalNodes>
      <leafValues>0.026057728 -0.3829407 -1.0555418 1.2753397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.005912545 0 -1 544 0.20290563 -2 -3 545 0.0006751531</internalNodes>
      <leafValues>0.053092647 -1.0280999 -0.39557138 0.022875575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.019713886 0 -1 547 0.009312576 -2 -3 548 -0.0833446</internalNodes>
      <leafValues>-0.16790247 0.3191588 -0.28589386 0.12670067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0014930321 0 -1 550 0.0013157151 -2 -3 551 0.01978344</internalNodes>
      <leafValues>0.061889254 -0.25036386 -0.57031673 0.5448823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -4.649756e-05 0 -1 553 0.013864767 -2 -3 554 4.5724948e-05</internalNodes>
      <leafValues>0.03821554 0.40318757 -0.30306402 0.0483572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.00936657 0 -1 556 0.006499006 -2 -3 557 -0.011945285</internalNodes>
      <leafValues>0.0323656 -0.4105341 0.24741307 -0.8658948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0076368954 0 -1 559 0.013135855 -2 -3 560 0.0042762347</internalNodes>
      <leafValues>-0.052774385 0.516417 -0.119128935 0.18020272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0037756679 0 -1 562 -0.0017651559 -2 -3 563 0.003626097</internalNodes>
      <leafValues>0.45198184 -0.018552404 -0.029399827 -0.69143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.057961013 0 -1 565 -0.0015969544 -2 -3 566 0.0037312135</internalNodes>
      <leafValues>-0.4272126 -0.00915263 0.019652292 0.5417704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.015878461 0 -1 568 -0.0024569952 -2 -3 569 0.06510006</internalNodes>
      <leafValues>-0.36957332 0.04084627 -0.3295408 -1.4287571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -5.5386787e-05 0 -1 571 0.0067638303 -2 -3 572 0.0013133285</internalNodes>
      <leafValues>0.00031349665 0.31144634 -0.22448118 0.07123419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.15142146 0 -1 574 -0.06457433 -2 -3 575 0.071604654</internalNodes>
      <leafValues>-1.0720378 0.82637113 0.016840138 -0.3309613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 0.003588406 0 -1 577 0.062351763 -2 -3 578 -0.15196699</internalNodes>
      <leafValues>-0.007614392 -0.27863446 -0.2921368 0.16997656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.11721602 0 -1 580 -0.19452536 -2 -3 581 0.00165546</internalNodes>
      <leafValues>-0.78427696 -0.0063698348 -0.28627464 0.56863296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.025343146 0 -1 583 0.22089249 -2 -3 584 -0.008188883</internalNodes>
      <leafValues>-0.32887217 -1.5265654 0.276292 -0.03194245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00065212976 0 -1 586 -0.0009569712 -2 -3 587 -0.029416787</internalNodes>
      <leafValues>0.29060757 -0.064935856 -0.40334144 -0.029351423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0020794058 0 -1 588 0.6393274 -2 -3 589 -0.011877151</internalNodes>
      <leafValues>-0.08143147 0.8889034 0.449846 0.031700663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0022903057 0 -1 591 -0.0018028977 -2 -3 592 0.047507275</internalNodes>
      <leafValues>-0.044622738 0.08661154 -0.47442046 0.5742697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0012940199 0 -1 594 -0.0035527344 -2 -3 595 0.00901946</internalNodes>
      <leafValues>0.14055797 -0.22422522 0.0061248 0.20650275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.00048860145 0 -1 597 0.0021288055 -2 -3 598 -0.00010177897</internalNodes>
      <leafValues>-0.20046528 0.20935015 0.24915293 -0.0755059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.010349372 0 -1 600 -0.037831638 -2 -3 601 0.008656735</internalNodes>
      <leafValues>0.81372535 0.1316142 -0.03344828 -0.44350207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -6.349625e-05 0 -1 603 -4.82636e-05 -2 -3 604 0.0007229411</internalNodes>
      <leafValues>0.2626251 -0.08057148 -0.058285415 -0.4958666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.020162199 0 -1 606 0.0019081454 -2 -3 607 0.084484614</internalNodes>
      <leafValues>0.073864765 -0.473742 -0.059850994 -0.74325967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.0779497 0 -1 609 0.0041722567 -2 -3 610 0.06576072</internalNodes>
      <leafValues>0.4243173 -0.46994254 -0.041412633 0.33365098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 -0.001703316 0 -1 612 -0.054036804 -2 -3 613 -0.47207966</internalNodes>
      <leafValues>1.1892422 -0.5423725 -0.60189486 0.028388241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0032177023 0 -1 615 0.0055827475 -2 -3 330 0.0016436276</internalNodes>
      <leafValues>0.24333446 -0.42121848 -0.0123758 -0.37793356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 0.00383663 0 -1 617 -0.5810094 -2 -3 618 -0.030088227</internalNodes>
      <leafValues>0.75850976 0.035679154 0.30316 -0.14995077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0007739462 0 -1 619 -0.026020546 -2 -3 620 0.019359812</internalNodes>
      <leafValues>0.2377822 0.0014248533 -0.34011295 0.31876016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.35973004 0 -1 622 0.0023721773 -2 -3 623 -0.002312191</internalNodes>
      <leafValues>0.03923888 -0.47229058 0.48390865 -0.7489313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0051355073 0 -1 625 -0.0066897767 -2 -3 626 -0.07127615</internalNodes>
      <leafValues>0.16741647 -0.025018023 0.17372096 -0.74657595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.03263212 0 -1 628 -7.040288e-05 -2 -3 629 0.0006569562</internalNodes>
      <leafValues>-1.4061348 0.013102831 -0.0829909 0.12441133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.0016204307 0 -1 631 0.04286037 -2 -3 632 0.013526587</internalNodes>
      <leafValues>-0.46368408 0.34573635 0.055191826 -0.52923375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.007922829 0 -1 633 -0.0378289 -2 -3 634 0.003465481</internalNodes>
      <leafValues>0.40926787 -0.015078565 -1.9772185 1.240248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.010923628 0 -1 636 -0.0073652677 -2 -3 637 0.07322061</internalNodes>
      <leafValues>0.17571957 -0.021599786 -0.3202076 -1.515919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.011408048 0 -1 639 0.021486156 -2 -3 640 -0.0113195125</internalNodes>
      <leafValues>-0.094858035 0.67128205 0.15387374 -0.07508527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.19239525 0 -1 642 -0.011375682 -2 -3 643 0.08934267</internalNodes>
      <leafValues>-0.33634788 0.021680832 -2.0662463 1.4900527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0009908432 0 -1 645 0.0030693389 -2 -3 646 -0.00039709272</internalNodes>
      <leafValues>-0.15886277 0.13121513 0.24252313 -0.032872975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.030022515 0 -1 648 0.012055595 -2 -3 649 -0.23006615</internalNodes>
      <leafValues>-0.84347916 0.20613834 -0.47701567 0.026161835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.015470578 0 -1 651 -0.0012743821 -2 -3 652 0.0050765146</internalNodes>
      <leafValues>0.1009109 -0.16507922 0.11496588 -1.2839859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 4.4373926e-05 0 -1 654 -0.0018520101 -2 -3 655 5.512975e-05</internalNodes>
      <leafValues>0.106034175 -0.21073131 -0.06026671 0.242277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.002020299 0 -1 657 0.030813456 -2 -3 658 -0.061686374</internalNodes>
      <leafValues>0.05861039 -0.2415306 -0.83263886 -0.16964312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.003544127 0 -1 660 -0.47603455 -2 -3 661 -0.023887735</internalNodes>
      <leafValues>-0.53411585 0.02636107 0.39747602 -0.6878704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.02571313 0 -1 663 0.0117161665 -2 -3 664 -0.023256376</internalNodes>
      <leafValues>-0.01982372 -0.3798208 0.8190238 0.11409395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.000482923 0 -1 666 -0.0021764562 -2 -3 667 0.06292459</internalNodes>
      <leafValues>0.10836163 -0.14117844 0.24676788 -0.3660193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.19359553 0 -1 669 -0.0071738344 -2 -3 670 -0.0037742485</internalNodes>
      <leafValues>1.996486 -0.7735576 -0.28911853 0.031833224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.0071798866 0 -1 672 -0.013212202 -2 -3 673 -0.037491996</internalNodes>
      <leafValues>0.13148971 -0.039189182 -1.3039216 -0.19727373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.011816644 0 -1 675 -0.0021324721 -2 -3 676 0.0004246321</internalNodes>
      <leafValues>-0.11738737 0.04001291 1.0857219 -0.31345582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.0014017873 0 -1 678 0.14791921 -2 -3 679 -0.0022334117</internalNodes>
      <leafValues>-0.16066697 -0.9863363 0.15481576 -0.045620684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.02041407 0 -1 681 0.0037135158 -2 -3 682 -0.0021699842</internalNodes>
      <leafValues>0.018183716 0.403576 0.14442274 -0.20909153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.015191192 0 -1 684 -0.0047373325 -2 -3 685 0.08312027</internalNodes>
      <leafValues>-1.0591474 0.03759696 0.017122239 -1.5166153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.21391568 0 -1 687 0.011256838 -2 -3 688 0.0071587646</internalNodes>
      <leafValues>-0.04542489 0.15912671 -0.1366343 -1.3813224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0031879088 0 -1 689 0.003888314 -2 -3 690 -0.009783913</internalNodes>
      <leafValues>0.02380538 -0.31260607 1.2384839 -0.6864833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.016399875 0 -1 692 0.15456957 -2 -3 693 -0.00394788</internalNodes>
      <leafValues>0.33681658 -0.53163767 -0.2160534 0.020360468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.00067761354 0 -1 695 -0.19368228 -2 -3 696 0.03041676</internalNodes>
      <leafValues>-1.1619811 -0.078582615 0.22630678 -0.09829984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 -0.0018743059 0 -1 698 -0.0020995245 -2 -3 699 -0.008206164</internalNodes>
      <leafValues>-0.55155724 0.22609451 -0.37543792 -0.024144413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.00045752205 0 -1 701 -0.21522745 -2 -3 702 -0.027804976</internalNodes>
      <leafValues>-1.1036966 0.12556644 -0.24742942 -0.0294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.20535722 0 -1 704 -0.13940582 -2 -3 705 -0.08137916</internalNodes>
      <leafValues>-0.14695805 0.049127027 1.0334877 -1.1488507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -5.652174e-05 0 -1 707 0.00013474739 -2 -3 708 -0.017066706</internalNodes>
      <leafValues>-0.09806595 0.19681709 0.27061206 -0.13888137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.013552148 0 -1 710 -0.19352555 -2 -3 711 0.064149275</internalNodes>
      <leafValues>1.650963 -0.88488483 -0.009210367 0.2708392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0071858466 0 -1 713 -0.40003848 -2 -3 714 -0.0067230854</internalNodes>
      <leafValues>-0.703975 0.02502824 -0.9297429 0.02273056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.029260723 0 -1 716 -0.035339262 -2 -3 717 -0.0028614942</internalNodes>
      <leafValues>-0.46777695 0.47750002 -0.34774363 -0.004748236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0069136815 0 -1 719 -0.064884216 -2 -3 720 0.03188839</internalNodes>
      <leafValues>0.95730424 -0.89702475 0.058314115 -0.21736945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.00935287 0 -1 722 -0.021952963 -2 -3 723 -0.030664952</internalNodes>
      <leafValues>0.8096742 0.06625419 -0.42453724 -0.027193228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0026660776 0 -1 725 0.022155326 -2 -3 726 0.034112625</internalNodes>
      <leafValues>0.048753917 -0.41081503 -0.19041146 -1.5471253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.0041181827 0 -1 728 -0.009844919 -2 -3 729 -0.0058533596</internalNodes>
      <leafValues>0.64179313 -1.1331797 0.26171803 -0.008205025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.002453708 0 -1 731 0.034225814 -2 -3 732 -0.021919478</internalNodes>
      <leafValues>-0.62437665 0.9984062 0.23622914 -0.019094786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0010331004 0 -1 734 -0.0041963807 -2 -3 735 0.00023520779</internalNodes>
      <leafValues>-0.46275643 -0.052862644 0.23583585 -0.07813256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.017332215 0 -1 737 0.010994213 -2 -3 521 -0.0050482196</internalNodes>
      <leafValues>-0.19917431 -1.1642839 0.2966337 -0.027435688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.003533328 0 -1 739 0.0012619272 -2 -3 740 0.0055833687</internalNodes>
      <leafValues>-0.121756315 0.15887882 0.37712163 -0.16959351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.006023409 0 -1 742 0.0020733834 -2 -3 743 -0.085424654</internalNodes>
      <leafValues>0.01034244 0.4056341 -0.80741113 -0.054962512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.03999207 0 -1 745 0.03644204 -2 -3 746 -4.6317436e-05</internalNodes>
      <leafValues>0.006889474 0.47129467 0.045727964 -0.120911054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.0010048964 0 -1 748 -0.0028356933 -2 -3 749 -0.002121388</internalNodes>
      <leafValues>-0.03033097 -0.6101722 -0.49445444 0.066171214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.04718744 0 -1 751 -0.012878191 -2 -3 752 0.0025681201</internalNodes>
      <leafValues>-0.12119331 0.07989286 -1.548365 0.6430441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -4.794313e-05 0 -1 754 -5.7676756e-05 -2 -3 755 0.1578489</internalNodes>
      <leafValues>0.2468453 -0.093634196 -0.04276194 -0.5087383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0017118038 0 -1 757 0.11191788 -2 -3 758 0.0099768145</internalNodes>
      <leafValues>0.0433754 -0.24469681 -0.23351757 -1.0437491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.031088289 0 -1 760 -0.06616622 -2 -3 761 0.00018903683</internalNodes>
      <leafValues>-0.9853078 -0.09749723 -0.10036166 0.12231231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.0021868316 0 -1 763 -0.016051687 -2 -3 764 -0.0011716015</internalNodes>
      <leafValues>0.3194493 -0.024113726 0.09330916 -0.20891099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 0.008041583 0 -1 766 -0.39518088 -2 -3 767 0.14276174</internalNodes>
      <leafValues>0.86353546 0.01940007 -0.35646078 0.723736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.007805153 0 -1 769 0.0073613273 -2 -3 770 -0.07135203</internalNodes>
      <leafValues>-0.8713088 0.822732 -0.153628 0.047332384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0015586443 0 -1 772 0.0037703118 -2 -3 773 0.0053794375</internalNodes>
      <leafValues>-0.029751755 -0.74721384 0.2510939 -0.21857281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.018928839 0 -1 775 0.05035833 -2 -3 776 0.018174967</internalNodes>
      <leafValues>-0.020765787 0.48255366 -0.4489258 0.944862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.3951105 0 -1 778 -0.0026291208 -2 -3 779 0.0014758632</internalNodes>
      <leafValues>2.1081977 -1.4670159 -0.056033626 0.1726109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.0034638594 0 -1 781 0.2973617 -2 -3 782 0.02495128</internalNodes>
      <leafValues>0.12694678 1.3298223 -0.16126415 0.15746127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.012584919 0 -1 784 -0.033518273 -2 -3 785 -0.0045651603</internalNodes>
      <leafValues>-0.15544721 0.24790278 -0.53652155 -0.038707495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.22594023 0 -1 787 0.00906559 -2 -3 788 0.006184062</internalNodes>
      <leafValues>0.9023469 -1.2534156 0.021152586 -0.30883124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0097705 0 -1 790 -0.021493593 -2 -3 791 0.04754073</internalNodes>
      <leafValues>-0.91948205 -0.012269551 -0.07257781 0.8223655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.077943966 0 -1 793 0.032925285 -2 -3 794 -6.941226e-05</internalNodes>
      <leafValues>-0.061554074 0.41380858 0.091598995 -0.15580095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.011024578 0 -1 796 -0.0071434584 -2 -3 797 0.012158394</internalNodes>
      <leafValues>0.15591618 -0.0142230345 -0.89929676 0.3373158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.052925043 0 -1 799 -0.02780405 -2 -3 800 -0.0011119227</internalNodes>
      <leafValues>-0.37775293 0.05750996 0.33176464 -0.20822822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.11037758 0 -1 802 -0.018595643 -2 -3 803 0.003011078</internalNodes>
      <leafValues>1.7811058 -0.34264484 0.03393483 -0.18577357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -6.648839e-05 0 -1 805 -0.0077242022 -2 -3 806 0.008485828</internalNodes>
      <leafValues>0.4726479 0.045223225 -0.23441558 0.03444292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0013429975 0 -1 808 0.00083291286 -2 -3 809 -0.21377693</internalNodes>
      <leafValues>-0.1051783 0.0847093 -1.719109 -0.22229283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.019417517 0 -1 811 0.028738499 -2 -3 812 0.011859249</internalNodes>
      <leafValues>0.31982988 -0.20442525 0.016353156 -0.22639744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0011455725 0 -1 814 -0.075583555 -2 -3 815 0.037414487</internalNodes>
      <leafValues>-0.29347485 0.05279484 -0.41453278 0.24853674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028896835 0 -1 817 -0.004032314 -2 -3 818 0.004365313</internalNodes>
      <leafValues>0.14134261 -0.023584804 -0.7414157 0.05635082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.0027434337 0 -1 820 0.017790893 -2 -3 821 0.005623563</internalNodes>
      <leafValues>-0.024346655 0.46652633 -0.014636674 -0.40993503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.06672045 0 -1 823 -0.0111408755 -2 -3 824 0.0037939923</internalNodes>
      <leafValues>0.5096903 -0.0073888297 -0.074573584 0.21574838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.016838824 0 -1 826 0.09910543 -2 -3 827 0.008885233</internalNodes>
      <leafValues>0.2429225 -0.38026163 -0.113187335 0.085224845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.24898809 0 -1 829 -0.0075770975 -2 -3 830 0.08516613</internalNodes>
      <leafValues>0.6530103 -0.7164694 0.08090979 -0.09730864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.05589285 0 -1 832 0.036639772 -2 -3 833 -0.044050194</internalNodes>
      <leafValues>-0.08158989 0.057139494 -3.3041275 -1.2238908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 -0.021767799 0 -1 835 0.033144772 -2 -3 836 -0.10805188</internalNodes>
      <leafValues>0.28121 -0.7354623 -0.3475747 0.0006318455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.002329352 0 -1 838 0.036771953 -2 -3 839 -0.009176701</internalNodes>
      <leafValues>-0.80420566 1.0287935 0.16829988 -0.021077245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 0.015789116 0 -1 841 0.009782545 -2 -3 842 0.14988574</internalNodes>
      <leafValues>-0.005420514 -0.73951757 0.2616906 -0.34785864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.031706482 0 -1 844 0.006573746 -2 -3 845 -0.0039057191</internalNodes>
      <leafValues>0.5218204 -0.86352557 -0.6326971 -0.0003973922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 846 -0.06772013 0 -1 847 0.1222911 -2 -3 848 -0.023649745</internalNodes>
      <leafValues>0.09968843 1.6240854 -0.17978533 0.035833586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.0018543112 0 -1 850 -0.0011514516 -2 -3 851 -0.0018194057</internalNodes>
      <leafValues>-1.0558754 -0.054435417 -0.21266256 0.047104456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 0.0008433595 0 -1 853 -0.01338442 -2 -3 854 0.014410698</internalNodes>
      <leafValues>0.20821702 -0.09746569 0.028621979 0.4379493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.020339519 0 -1 856 0.12287541 -2 -3 857 0.035212435</internalNodes>
      <leafValues>0.16095245 -0.8282757 -0.06816322 0.32951406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 -0.08663007 0 -1 859 0.00070877734 -2 -3 860 0.31530845</internalNodes>
      <leafValues>-0.47649223 0.13488643 0.031285577 -1.1831897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.0013583258 0 -1 861 0.044628747 -2 -3 862 -0.0069292504</internalNodes>
      <leafValues>-0.43684193 1.3614198 0.17335415 -0.024289465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00800963 0 -1 864 -0.03763673 -2 -3 865 0.0028477253</internalNodes>
      <leafValues>0.5438073 -0.37918368 -0.03280898 0.16313958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.010080909 0 -1 867 0.003339558 -2 -3 868 0.0028910977</internalNodes>
      <leafValues>0.74541867 -0.19124785 0.03018598 -0.18233982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.007595488 0 -1 870 -0.023271319 -2 -3 871 0.0014121521</internalNodes>
      <leafValues>1.1567696 -0.7444235 0.057130802 -0.10991542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.008659139 0 -1 873 0.045410097 -2 -3 874 -0.015853988</internalNodes>
      <leafValues>-0.68970317 0.67962354 0.17252874 -0.01998391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.002631992 0 -1 876 0.026049376 -2 -3 163 0.0014794332</internalNodes>
      <leafValues>0.054086436 0.6861018 -0.004593641 -0.19318071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0081160795 0 -1 878 0.0017970442 -2 -3 879 -0.15533294</internalNodes>
      <leafValues>-0.08863017 0.2894323 0.24080804 -0.11761148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.032195993 0 -1 881 0.028310988 -2 -3 882 0.021072056</internalNodes>
      <leafValues>-1.2972478 0.7252289 0.06307976 -0.17358772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.07524867 0 -1 884 0.0041462397 -2 -3 885 0.0021796282</internalNodes>
      <leafValues>-0.007624197 -0.64638716 0.1039514 1.003342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.0013800651 0 -1 681 -0.0030539234 -2 -3 887 -0.07172766</internalNodes>
      <leafValues>0.37252322 0.054826006 1.4060307 -0.07120541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.23552245 0 -1 889 0.14627576 -2 -3 890 0.0017803689</internalNodes>
      <leafValues>0.79383844 -1.1090438 -0.054648962 0.111313745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.0019384511 0 -1 892 0.106963456 -2 -3 893 0.31684425</internalNodes>
      <leafValues>0.038456537 -0.5454344 -0.2639402 -1.3364338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.032309346 0 -1 895 -0.00043197811 -2 -3 896 0.0014120736</internalNodes>
      <leafValues>-0.05328192 0.059211288 -1.4197066 0.48263174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.0017524154 0 -1 898 -0.0017512981 -2 -3 899 0.016906988</internalNodes>
      <leafValues>-0.37813577 0.051150125 -0.28912815 0.34391004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 -4.9890776e-05 0 -1 901 -0.0053924145 -2 -3 902 0.011301007</internalNodes>
      <leafValues>-0.18984747 0.18080977 -0.23904207 0.033953544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.0546833 0 -1 904 0.029158212 -2 -3 905 -0.058504026</internalNodes>
      <leafValues>-0.0006437372 0.30702645 1.1758968 -0.55035335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 906 0.0090809995 0 -1 907 0.006456582 -2 -3 908 -0.014019379</internalNodes>
      <leafValues>-0.06245389 0.09319525 0.4203825 -0.61728567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 0.05084473 0 -1 910 0.012882523 -2 -3 911 -0.009627221</internalNodes>
      <leafValues>0.06382044 -0.11497539 0.24857143 -0.5085209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 -0.01713375 0 -1 913 -0.17406113 -2 -3 914 -0.09653571</internalNodes>
      <leafValues>-1.5314214 -0.25894463 -1.5481999 0.019005783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 0.0046821535 0 -1 916 -0.0039704414 -2 -3 917 0.06627858</internalNodes>
      <leafValues>-0.6890101 -0.040184148 0.11070009 0.8394084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.045746654 0 -1 919 0.41476834 -2 -3 920 -0.0119860545</internalNodes>
      <leafValues>-0.17016833 0.70205694 -0.3716921 0.06592425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 0.0032550974 0 -1 922 0.0008815519 -2 -3 923 -0.01691955</internalNodes>
      <leafValues>-0.0012285133 -0.35695672 -0.08348315 0.28920665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.11212805 0 -1 925 0.001729438 -2 -3 926 0.017032266</internalNodes>
      <leafValues>0.020442076 -0.2800169 1.6562113 -1.7610486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.0030265083 0 -1 928 0.103198275 -2 -3 929 0.010149177</internalNodes>
      <leafValues>0.27323452 -0.4872493 -0.0047654836 -0.19679467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 930 -0.018415235 0 -1 931 0.0008458303 -2 -3 932 -0.004969063</internalNodes>
      <leafValues>-0.047927167 0.740341 -0.5345307 0.0013633528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 -0.16735032 0 -1 934 -0.12778467 -2 -3 935 0.035981197</internalNodes>
      <leafValues>-0.8449349 0.61611235 -0.03742483 0.1596591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 936 -0.081010446 0 -1 937 4.5797875e-05 -2 -3 938 0.10259384</internalNodes>
      <leafValues>-0.67315054 0.14491759 0.043479603 -0.5080763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.0026972203 0 -1 940 -0.14365116 -2 -3 941 -0.0008455701</internalNodes>
      <leafValues>0.4008613 0.008951771 -0.32755178 0.032606486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.0042259647 0 -1 943 0.0035940357 -2 -3 944 -0.0031742514</internalNodes>
      <leafValues>-0.033329006 0.26730087 -0.65523565 -0.049416017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.012659395 0 -1 946 -0.015225995 -2 -3 947 -0.0004905211</internalNodes>
      <leafValues>0.24355277 -0.12280714 0.25104937 -0.014869331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.014108721 0 -1 949 0.15827331 -2 -3 950 0.41671628</internalNodes>
      <leafValues>-0.11400812 -1.0597758 0.04594001 -0.632271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.008826875 0 -1 952 0.0030952208 -2 -3 953 0.0051238006</internalNodes>
      <leafValues>0.025587503 0.4816664 -0.0041867364 -0.44467217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 -0.00060321094 0 -1 955 0.0011208833 -2 -3 956 0.19293621</internalNodes>
      <leafValues>0.1575642 -0.22240324 -0.07917112 1.1068683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.011970257 0 -1 958 0.008566264 -2 -3 959 0.0039178017</internalNodes>
      <leafValues>0.35085618 -0.31932002 -0.08268814 0.12675051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.03139329 0 -1 961 0.23636605 -2 -3 962 0.006977534</internalNodes>
      <leafValues>-0.03242497 0.84811586 -0.0028542774 0.71204513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.0024909237 0 -1 964 -0.018147368 -2 -3 965 0.00044184882</internalNodes>
      <leafValues>-0.58318454 -0.019870283 -0.0022337914 0.445452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.012651533 0 -1 967 0.0062548835 -2 -3 968 0.036806084</internalNodes>
      <leafValues>-0.62818587 0.35906726 0.010628636 0.7194966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 0.002998613 0 -1 970 0.00095058593 -2 -3 971 9.415664e-05</internalNodes>
      <leafValues>0.06487135 -0.28491676 0.016994376 -0.38415095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.003145291 0 -1 973 -0.00034374875 -2 -3 974 0.0038186451</internalNodes>
      <leafValues>-0.239739 0.010461078 0.2207646 -0.11081199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0012695615 0 -1 976 -0.0667167 -2 -3 977 0.02286297</internalNodes>
      <leafValues>1.4217317 -0.06691648 -0.023366135 0.25423515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 0.09841989 0 -1 979 -0.15527916 -2 -3 980 0.00086456665</internalNodes>
      <leafValues>-0.29502526 0.08577642 -0.22052434 0.16456565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 -0.26325113 0 -1 982 0.06430685 -2 -3 983 0.0026285676</internalNodes>
      <leafValues>0.19956766 1.9830655 0.017258767 -0.28870055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 -0.002041109 0 -1 985 0.015324155 -2 -3 986 -0.041658055</internalNodes>
      <leafValues>-0.53286725 1.1519927 -0.4624426 0.022126498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.03627481 0 -1 988 -0.020016577 -2 -3 989 0.0011493121</internalNodes>
      <leafValues>1.1970556 -0.6199141 0.045218583 -0.13076475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 990 -0.005151806 0 -1 991 0.09008901 -2 -3 992 5.3567044e-05</internalNodes>
      <leafValues>0.28369 -0.15094861 -0.11329557 0.06754483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 993 -0.005062158 0 -1 994 0.0064553386 -2 -3 995 0.0024969627</internalNodes>
      <leafValues>0.05539246 0.89298826 -0.00018073569 -0.4478774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 0.0008001097 0 -1 659 4.432332e-05 -2 -3 997 -0.024943303</internalNodes>
      <leafValues>-0.14211681 0.024192473 0.7145387 0.05102617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.00094743946 0 -1 999 0.0048590405 -2 -3 1000 0.0048859054</internalNodes>
      <leafValues>0.4750054 0.005185697 -0.09674188 0.069272906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 0.06294474 0 -1 1002 0.010678221 -2 -3 1003 0.019112563</internalNodes>
      <leafValues>-0.033411372 0.26219347 1.5121346 -1.0075852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.0132882185 0 -1 1005 0.0015271392 -2 -3 1006 0.005307596</internalNodes>
      <leafValues>0.056298636 -0.18325877 -0.45227465 0.47000018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.00088919187 0 -1 1008 0.0011042524 -2 -3 1009 -0.004713155</internalNodes>
      <leafValues>-0.40170905 0.07330333 0.3529954 0.003482006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 0.0049119433 0 -1 1011 -0.029555291 -2 -3 1012 -0.00044166643</internalNodes>
      <leafValues>0.29113004 -0.075753346 -0.16018859 0.27419668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0025978712 0 -1 1013 0.034093022 -2 -3 1014 0.09923811</internalNodes>
      <leafValues>-0.7822317 1.6150637 0.031308047 -0.38794935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.09797551 0 -1 1016 0.0012588976 -2 -3 1017 -0.076951236</internalNodes>
      <leafValues>-0.7838569 0.556148 0.29802144 -0.006180765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 0.2343004 0 -1 1019 4.54048e-05 -2 -3 1020 -0.0054173996</internalNodes>
      <leafValues>-0.052226897 0.07675776 2.327082 -1.551297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.0051253038 0 -1 1022 0.15467677 -2 -3 1023 -0.009637776</internalNodes>
      <leafValues>0.026548216 0.87632364 -0.6334012 -0.025820095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1024 0.32913312 0 -1 1025 0.00052344345 -2 -3 1026 0.0071472125</internalNodes>
      <leafValues>-0.0892688 0.10491538 1.6598159 -1.7478449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1027 -0.033322312 0 -1 1028 0.24390575 -2 -3 1029 -0.07672323</internalNodes>
      <leafValues>-0.10635253 0.62057537 -0.051158085 0.12481694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1030 -0.0009107053 0 -1 1031 -0.016335415 -2 -3 1032 -0.034799058</internalNodes>
      <leafValues>-0.1219853 0.2329739 1.4571288 -0.068760976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 -0.0007322485 0 -1 1034 -0.01455611 -2 -3 1035 0.03901892</internalNodes>
      <leafValues>0.37022606 0.01755817 0.017234785 -0.2220746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.008524633 0 -1 1037 -0.01596041 -2 -3 1038 0.0046981415</internalNodes>
      <leafValues>-0.903328 0.16829382 -0.007952859 -0.3708563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 0.0010361853 0 -1 1040 -0.33011657 -2 -3 622 -0.00088211615</internalNodes>
      <leafValues>0.93935955 0.04257983 -0.58127815 -0.03908745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 -0.004391785 0 -1 1042 0.2369155 -2 -3 1043 0.00622918</internalNodes>
      <leafValues>-0.05823472 -0.73189294 -0.039067693 0.12107642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.0554701 0 -1 1045 4.9964336e-05 -2 -3 1046 0.0021184091</internalNodes>
      <leafValues>-0.09351527 0.09932417 -2.0968323 1.2097417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.010470051 0 -1 1048 -0.01720561 -2 -3 1049 0.00046008255</internalNodes>
      <leafValues>-0.26466432 1.3187637 0.03412618 -0.12710613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1050 0.0009176961 0 -1 1051 -0.03191801 -2 -3 1052 0.0016147594</internalNodes>
      <leafValues>-0.5593018 -0.04929905 0.14551412 -0.14421536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 -0.00026902216 0 -1 1054 -0.013129694 -2 -3 1055 0.008728006</internalNodes>
      <leafValues>-0.32595205 -0.012545877 -0.004033774 0.23566769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 0.026567599 0 -1 1057 -0.0016448636 -2 -3 1058 -0.0011587684</internalNodes>
      <leafValues>0.111224376 -0.12302522 -0.1334354 0.20375875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 0.108380675 0 -1 682 -0.0015361691 -2 -3 1060 -0.19571492</internalNodes>
      <leafValues>0.15757003 -0.042067226 -1.1589193 -0.1657711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1061 -0.0020249088 0 -1 1062 -0.035123795 -2 -3 1063 0.0057156584</internalNodes>
      <leafValues>0.7225266 -0.5761407 -0.020490116 0.12770776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1064 0.0030754455 0 -1 1065 0.0018146229 -2 -3 1066 0.012803924</internalNodes>
      <leafValues>-0.019707441 -0.3801347 -0.038819045 0.30902174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1067 0.011301264 0 -1 1068 0.00881551 -2 -3 1069 0.02389685</internalNodes>
      <leafValues>-0.045895208 0.090319596 -0.7770567 1.5095912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 -0.0027585574 0 -1 1071 -0.0029105865 -2 -3 1072 0.1474492</internalNodes>
      <leafValues>0.15332088 -0.47072124 0.024387695 1.3667744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1073 -0.048739713 0 -1 1074 0.0006783877 -2 -3 1075 -0.051664315</internalNodes>
      <leafValues>-0.8174626 -0.05445339 -0.20016941 0.059607748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1076 -0.0052075554 0 -1 1077 -0.009606724 -2 -3 1078 0.012227515</internalNodes>
      <leafValues>-1.4369243 -0.19676796 -0.05847838 0.085394666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 0.018264873 0 -1 1080 0.5664821 -2 -3 1081 -0.07092046</internalNodes>
      <leafValues>-0.009425019 -0.79732996 -1.408487 0.53263474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1082 -0.00505626 0 -1 1083 0.036609758 -2 -3 1084 0.2849422</internalNodes>
      <leafValues>-0.52871454 0.27818385 0.034375053 -0.56664276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.0020245868 0 -1 1086 0.19829015 -2 -3 1087 0.013435492</internalNodes>
      <leafValues>-0.5472692 0.7559476 -0.016870454 0.19196275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.17374508 0 -1 1089 -0.003517548 -2 -3 1090 -0.34565258</internalNodes>
      <leafValues>0.6924269 -1.0130844 0.5470154 -0.011780568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1091 -0.011262581 0 -1 1092 0.0094611375 -2 -3 1093 -0.09320675</internalNodes>
      <leafValues>1.4359882 3.9950855 -0.38830262 0.008689624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.016526699 0 -1 1095 0.044036783 -2 -3 1096 -0.32673702</internalNodes>
      <leafValues>-0.0070053088 -0.32473233 -1.5420384 0.26408806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 0.0021597664 0 -1 1098 -0.049803093 -2 -3 1099 -0.03472033</internalNodes>
      <leafValues>-0.5288805 0.07664006 0.2587464 -0.14189102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.0023403692 0 -1 1101 0.004385743 -2 -3 1102 0.03051087</internalNodes>
      <leafValues>-0.022685375 -0.43298003 -0.009453453 0.2898902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 0.3049943 0 -1 1104 0.07680124 -2 -3 1105 0.011023012</internalNodes>
      <leafValues>-0.0032469772 0.49412113 -1.5617528 1.9076613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.38057327 0 -1 1107 0.14802024 -2 -3 1108 0.003928331</internalNodes>
      <leafValues>0.5739661 -0.93059355 0.031424493 -0.14282298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1109 0.03690714 0 -1 1110 -0.029717792 -2 -3 1111 0.053291574</internalNodes>
      <leafValues>-0.12332878 0.010756157 0.37992573 -0.54703206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.012990955 0 -1 1113 -0.007497996 -2 -3 1114 -0.00059182546</internalNodes>
      <leafValues>0.51462066 0.032937843 0.021250295 -0.15745412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.04484632 0 -1 1116 -0.071314976 -2 -3 1117 0.01816885</internalNodes>
      <leafValues>1.1473923 -0.333631 0.035079833 -0.24863975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1118 -0.008584896 0 -1 1119 -0.008121321 -2 -3 1120 -0.027691633</internalNodes>
      <leafValues>0.6843692 -0.60823065 0.24188317 -0.015099476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1121 0.25017422 0 -1 1122 0.01541237 -2 -3 1123 -0.09692162</internalNodes>
      <leafValues>-0.034612935 0.17805341 -1.6036092 -0.086696856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 0.0012361638 0 -1 1125 0.0084713735 -2 -3 1126 0.6306062</internalNodes>
      <leafValues>-0.09976866 0.19824848 0.1167588 -0.5228587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.0254126 0 -1 1128 0.03858246 -2 -3 1129 -0.3369769</internalNodes>
      <leafValues>0.012459358 -0.6241259 1.5879 -1.6934527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 -0.0028569559 0 -1 1131 0.00033773016 -2 -3 1132 0.02454579</internalNodes>
      <leafValues>-0.12088187 0.25128937 0.0045752097 -0.33389017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.008753277 0 -1 1134 0.074367136 -2 -3 1135 -0.10100785</internalNodes>
      <leafValues>0.013916471 -0.32255372 2.5150476 -0.7207001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -6.696067e-05 0 -1 1137 -0.00036578084 -2 -3 1138 0.0046982374</internalNodes>
      <leafValues>0.21307372 -0.030006018 -0.12908809 0.15036257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.015038051 0 -1 1140 -0.007845882 -2 -3 1141 0.6876924</internalNodes>
      <leafValues>-0.17862861 0.23874909 -0.010562252 -0.42837468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 0.020297445 0 -1 1143 0.17839125 -2 -3 1144 -0.0014151407</internalNodes>
      <leafValues>0.045325276 -0.1481125 -0.6462667 -0.026586713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0007504048 0 -1 373 -0.021185989 -2 -3 1146 0.012503959</internalNodes>
      <leafValues>-0.50094414 -0.026275208 0.17103131 -0.32961175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.008287692 0 -1 1148 -0.1683554 -2 -3 1149 0.02157063</internalNodes>
      <leafValues>-1.7557743 -0.4556151 0.0008634428 0.3056385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 -0.1658409 0 -1 1151 -0.16647863 -2 -3 1152 -0.1111512</internalNodes>
      <leafValues>0.20944399 -0.71033865 0.2311531 0.0021579273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1153 -0.24075462 0 -1 1154 -0.04288306 -2 -3 1155 -0.037850924</internalNodes>
      <leafValues>-1.1070802 1.1285874 -1.3103952 -0.007931348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 -0.00025041008 0 -1 1157 0.006739488 -2 -3 1158 -0.026795693</internalNodes>
      <leafValues>0.19185299 -0.18159613 -0.3684125 -0.021561919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 -0.038158383 0 -1 1160 0.021977305 -2 -3 1161 0.00622122</internalNodes>
      <leafValues>0.46608984 -1.014813 -0.046503473 0.16588889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 0.002119058 0 -1 1163 -0.012197811 -2 -3 1164 0.72933346</internalNodes>
      <leafValues>0.26813796 0.002315278 -0.19267048 -2.3246605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 -0.0071854875 0 -1 1166 -0.0027679296 -2 -3 1167 0.016288802</internalNodes>
      <leafValues>0.10405987 -0.20143208 -0.015701924 0.23843277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.065453336 0 -1 1169 -0.004297084 -2 -3 1170 -0.0032764394</internalNodes>
      <leafValues>2.1066573 -1.9320279 -0.65392625 0.00918669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 -0.010482907 0 -1 1172 -0.034259558 -2 -3 1173 0.036412627</internalNodes>
      <leafValues>1.1685702 -0.3660944 0.006428887 0.2269358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 0.08743036 0 -1 1175 -0.017054738 -2 -3 1176 0.011297373</internalNodes>
      <leafValues>0.19951947 -0.015343237 -1.1571585 0.66558754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1177 -0.0032306134 0 -1 1178 -0.0253723 -2 -3 1179 0.093432814</internalNodes>
      <leafValues>-0.7615935 0.022570826 0.029156664 -0.38397706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1180 0.0006367739 0 -1 1181 -0.01539696 -2 -3 1182 0.02422102</internalNodes>
      <leafValues>-0.54977477 -0.037321642 -0.010373709 0.35516056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 -0.0013767265 0 -1 1183 -0.08224521 -2 -3 1184 0.23036438</internalNodes>
      <leafValues>1.1193098 0.12583354 -0.039614607 -0.52697015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1185 0.027522258 0 -1 1186 0.17776239 -2 -3 1187 0.09224293</internalNodes>
      <leafValues>0.026299851 0.8910297 -0.3130535 0.9540771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1188 0.0011004331 0 -1 1189 0.11277582 -2 -3 1190 -0.046432532</internalNodes>
      <leafValues>-0.042532757 -1.7009548 -0.23544763 0.24324778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 0.034146167 0 -1 1192 -0.025729604 -2 -3 1193 0.017115572</internalNodes>
      <leafValues>1.2455988 0.004578984 -0.3155535 -2.005919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1194 -0.052871235 0 -1 1195 -0.079477884 -2 -3 1196 -0.003559923</internalNodes>
      <leafValues>0.92351425 -0.3381097 0.13402675 -0.012782317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 -0.0010332845 0 -1 1198 -0.02160455 -2 -3 1199 6.118218e-05</internalNodes>
      <leafValues>1.0747337 -0.32590568 -0.05076635 0.12828898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 -0.009580817 0 -1 1201 0.0019817392 -2 -3 1202 0.0032406491</internalNodes>
      <leafValues>0.186472 -0.13500884 -0.038317878 -0.7124663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 -0.036337152 0 -1 1204 -0.039745018 -2 -3 1205 0.041362245</internalNodes>
      <leafValues>0.7184234 -0.9829861 0.03477964 -0.12158012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1206 -0.008031212 0 -1 1207 0.019948438 -2 -3 1208 0.0019081058</internalNodes>
      <leafValues>0.3857722 -0.7095714 -0.0509922 0.09878131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 0.1201941 0 -1 1210 -0.011726836 -2 -3 1211 0.03472209</internalNodes>
      <leafValues>-0.21501131 0.06890205 0.121392824 -0.10167575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1212 -0.4311788 0 -1 1213 -0.029048553 -2 -3 1214 0.20310263</internalNodes>
      <leafValues>2.033496 0.15212119 0.0013936696 -0.5751085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 0.0051516774 0 -1 1216 -0.10366475 -2 -3 1217 0.001583871</internalNodes>
      <leafValues>0.122418866 -0.048650157 0.058665387 0.70086056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 0.07621862 0 -1 1219 0.0049255555 -2 -3 1220 0.03754965</internalNodes>
      <leafValues>0.04254068 -0.50554824 -0.2603612 0.4081402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1221 -0.0010333282 0 -1 1222 0.13341928 -2 -3 1223 0.0010914869</internalNodes>
      <leafValues>-0.24734822 0.72665364 0.07625311 -0.254739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1224 -0.015671322 0 -1 1225 -0.020276038 -2 -3 1226 -0.0030438555</internalNodes>
      <leafValues>0.476974 0.0016728666 0.2027306 -0.096076965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 -0.0045984825 0 -1 1228 -0.0071054376 -2 -3 1229 0.008950729</internalNodes>
      <leafValues>1.1130037 -1.3356471 0.012741131 -0.64468855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.0022436958 0 -1 1231 0.0028554709 -2 -3 1232 -0.108534776</internalNodes>
      <leafValues>0.03175905 -0.58598995 1.0904415 -0.3848224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1233 -0.011795515 0 -1 1234 -0.0025669574 -2 -3 1235 -0.024959104</internalNodes>
      <leafValues>0.34672153 -0.01355791 -0.25910106 0.014360314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1236 -0.023173172 0 -1 1237 0.04602624 -2 -3 1238 0.080754235</internalNodes>
      <leafValues>-0.1651856 0.23376587 0.039991207 0.8603326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 -0.04169727 0 -1 1240 0.032664165 -2 -3 1241 -0.0073171426</internalNodes>
      <leafValues>0.4219901 -0.579136 -0.2837096 0.0011052592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 0.0070363036 0 -1 1243 0.005467201 -2 -3 1244 -0.016962491</internalNodes>
      <leafValues>-0.0347574 0.12156052 2.6281219 -1.2952747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 -0.017535048 0 -1 1246 -0.010668224 -2 -3 1247 0.07303248</internalNodes>
      <leafValues>0.52946025 0.006165762 -0.09254668 0.11946462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 0.01036573 0 -1 1249 -0.0009840181 -2 -3 1250 0.0082649635</internalNodes>
      <leafValues>-0.15451722 0.058677424 -0.6364022 0.74876314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1251 -0.25176197 0 -1 1252 0.07386928 -2 -3 1253 -0.00093682937</internalNodes>
      <leafValues>-1.3993156 -3.7117546 -0.09041749 0.054067824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1254 0.041014403 0 -1 1255 0.0032365131 -2 -3 1256 -0.0630822</internalNodes>
      <leafValues>0.0028815668 -0.5348181 -0.8753461 0.4121975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1257 0.0042740135 0 -1 1258 -4.7097805e-05 -2 -3 1259 0.020008571</internalNodes>
      <leafValues>0.10607264 -0.062090285 -0.6423879 0.07697068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 -0.005598616 0 -1 1261 0.017752029 -2 -3 1262 0.009067265</internalNodes>
      <leafValues>-0.06665616 0.24631749 -0.051795788 -0.6768913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1263 -0.0024533877 0 -1 1264 0.032074325 -2 -3 1265 -0.0014107148</internalNodes>
      <leafValues>-0.8831819 0.7212567 0.14724109 -0.060352333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 -0.0020595323 0 -1 1266 0.05432722 -2 -3 1267 0.064833</internalNodes>
      <leafValues>-0.4282785 1.6536533 0.06322835 -0.112422995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 -0.016001292 0 -1 1269 0.01520383 -2 -3 1270 -0.006817636</internalNodes>
      <leafValues>-0.41891727 -2.0036578 -0.16706589 0.03424701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.0039261347 0 -1 1272 -0.00041619898 -2 -3 1273 0.0026515315</internalNodes>
      <leafValues>0.1065558 -0.057757005 -0.26450422 -1.5261458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 0.159121 0 -1 1275 -0.0033665095 -2 -3 1276 -0.1761833</internalNodes>
      <leafValues>-0.45513046 0.02003183 2.8336399 -0.54668844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 -0.006494718 0 -1 1278 0.0023646536 -2 -3 1279 -3.5898378e-05</internalNodes>
      <leafValues>0.4001063 -0.88293684 0.06808662 -0.105453774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 -0.004763819 0 -1 1281 0.07533749 -2 -3 1282 -0.0023579535</internalNodes>
      <leafValues>0.13039514 1.0991899 -0.33128208 0.013513795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 -0.06229724 0 -1 1284 0.014345488 -2 -3 1285 0.01313277</internalNodes>
      <leafValues>-1.0593891 1.8761066 -0.027965035 0.22094394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.31345993 0 -1 1287 -0.023881055 -2 -3 1288 -0.01271163</internalNodes>
      <leafValues>0.083851315 -0.8873779 -0.104287066 0.08202095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1289 -0.015115104 0 -1 1290 0.0026711284 -2 -3 1291 -0.004046249</internalNodes>
      <leafValues>0.15382949 -0.23003675 0.10973934 -0.12558058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 -0.11484143 0 -1 1293 -0.016864952 -2 -3 1294 -0.01193732</internalNodes>
      <leafValues>1.3675272 -2.034469 -0.34949934 0.01641278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1295 -0.07882823 0 -1 1296 -0.04205789 -2 -3 1297 -0.0045240805</internalNodes>
      <leafValues>0.20827433 -0.67725265 0.2283551 -0.016771045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 0.039953124 0 -1 1299 -0.02151493 -2 -3 1300 0.002617001</internalNodes>
      <leafValues>-0.49558723 -0.022397114 0.14631692 -0.21716778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1301 0.0024819705 0 -1 1023 0.012879216 -2 -3 1302 0.014720077</internalNodes>
      <leafValues>0.06149608 -0.07344915 -0.70666033 1.0571398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 -0.0621961 0 -1 1304 0.0012895416 -2 -3 1305 -0.00789159</internalNodes>
      <leafValues>-0.32172626 1.5967755 0.13570198 -0.032651816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1306 0.0016298525 0 -1 1307 0.048212834 -2 -3 1308 0.0002203936</internalNodes>
      <leafValues>-0.025654454 -0.33368936 0.004338826 0.335974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 0.031091256 0 -1 1310 0.018556409 -2 -3 1311 -0.011918338</internalNodes>
      <leafValues>-0.004178712 -0.29857445 0.52275944 -0.024709558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 -0.056592446 0 -1 1313 -0.008970797 -2 -3 1314 0.22468412</internalNodes>
      <leafValues>-0.74760485 1.2123863 0.0030802104 -0.5086659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 -0.00092394673 0 -1 1316 -0.006623427 -2 -3 1317 -0.071680486</internalNodes>
      <leafValues>0.122448 -0.5316349 1.1602046 0.040421743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 -4.0933715e-05 0 -1 1319 -0.0021580248 -2 -3 1320 -0.0001436467</internalNodes>
      <leafValues>0.19573748 -0.06060067 0.02175478 -0.19705682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1321 -0.008522781 0 -1 1322 0.12364603 -2 -3 1323 0.04243619</internalNodes>
      <leafValues>-0.44258395 0.3899735 0.025622264 -0.24282631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1324 -0.008587962 0 -1 1325 0.011171393 -2 -3 1326 -0.065630324</internalNodes>
      <leafValues>0.118958764 0.9816552 0.22692889 -0.058512386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1327 0.010227313 0 -1 1328 -0.0010795197 -2 -3 1329 -0.038562782</internalNodes>
      <leafValues>-0.19361737 0.022859367 -2.164822 1.0842835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1330 0.007972705 0 -1 1331 -8.379358e-05 -2 -3 1332 -0.0013802156</internalNodes>
      <leafValues>0.11941124 -0.034000393 -0.59646934 -0.041820765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1333 -0.0017704584 0 -1 1334 0.0034150984 -2 -3 1335 -0.0016602168</internalNodes>
      <leafValues>0.06394814 -0.5992228 0.14393893 -0.07854948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1336 -0.0035091825 0 -1 1337 0.03813766 -2 -3 1338 -0.13046438</internalNodes>
      <leafValues>0.0038406968 0.41772953 -0.5033317 -0.023435222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1339 0.004526614 0 -1 1340 -0.0007627768 -2 -3 1341 -0.00033244054</internalNodes>
      <leafValues>0.05543509 -0.12431213 0.40487534 -0.033799954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1342 0.00062044617 0 -1 1343 -0.002254739 -2 -3 1344 -0.0046297302</internalNodes>
      <leafValues>-0.21243088 0.056512535 -0.20668209 0.15866691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1345 0.02161137 0 -1 1346 -0.0005742815 -2 -3 1347 -0.0006022652</internalNodes>
      <leafValues>-0.3181848 0.03240047 0.37196758 -0.1371278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1348 -0.008713441 0 -1 1349 -0.059137825 -2 -3 1350 -0.08020163</internalNodes>
      <leafValues>1.1067454 -1.0912099 0.7227573 0.0023182954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1351 0.0047410484 0 -1 1352 -3.607646e-05 -2 -3 1353 0.018494986</internalNodes>
      <leafValues>0.12118503 -0.06927147 -0.46906427 0.7940912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.0013106351 0 -1 1354 -0.0032990684 -2 -3 1355 -0.019839514</internalNodes>
      <leafValues>0.07948203 -0.4728232 -1.2858012 0.03336839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1356 -0.029194923 0 -1 1357 0.0009601111 -2 -3 1358 0.01100551</internalNodes>
      <leafValues>1.1880525 -0.36686498 -0.017258346 0.61780345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1359 0.0012422225 0 -1 1360 0.0031223563 -2 -3 1361 -0.0017919618</internalNodes>
      <leafValues>-0.24366735 0.19648959 -0.33051163 0.055917833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1362 0.73330504 0 -1 1363 0.017630355 -2 -3 1364 0.3130377</internalNodes>
      <leafValues>-0.067656875 0.088219814 -1.4660896 0.9566261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1365 -0.0009633589 0 -1 1366 0.10074096 -2 -3 1367 0.006587902</internalNodes>
      <leafValues>0.15690091 -0.1577792 -0.19084078 0.022618163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1368 0.0468836 0 -1 1369 -0.01863658 -2 -3 1370 0.11315864</internalNodes>
      <leafValues>-0.626879 -0.010978366 0.64915824 -0.88314044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1371 0.011155045 0 -1 1372 0.039537475 -2 -3 1373 -0.18467447</internalNodes>
      <leafValues>-0.015665585 0.25533664 1.4656253 -0.12472614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1374 0.0017505087 0 -1 1375 0.008875427 -2 -3 1376 -0.023532143</internalNodes>
      <leafValues>0.011404412 -0.32589513 -0.50657064 0.13328354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1377 0.005373875 0 -1 1378 -6.5401706e-05 -2 -3 1379 0.020748327</internalNodes>
      <leafValues>0.09080063 -0.12872496 0.15995379 -1.3920673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 0.008917433 0 -1 1381 -0.0009335779 -2 -3 1382 -0.00094575575</internalNodes>
      <leafValues>-0.056616724 0.08341114 0.17259486 -0.56214875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1383 -7.379238e-05 0 -1 1384 0.005668644 -2 -3 1385 0.028808868</internalNodes>
      <leafValues>-0.0389434 0.25388226 -0.10679906 0.2268906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 0.042101897 0 -1 1387 -0.035896253 -2 -3 1388 -0.024759471</internalNodes>
      <leafValues>0.27977267 -0.002082702 1.2019073 -0.5728703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1389 -0.031028654 0 -1 1390 -0.025088448 -2 -3 1391 -0.11028582</internalNodes>
      <leafValues>-1.1969678 -0.07697217 -0.6847705 0.019239243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.06857459 0 -1 1393 -0.017479097 -2 -3 1394 0.006203916</internalNodes>
      <leafValues>-0.545474 0.014518627 -1.5030109 1.8287299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1395 -0.2835976 0 -1 1396 -0.023370992 -2 -3 1397 -0.017439008</internalNodes>
      <leafValues>-1.4809728 -0.04506696 -0.07365031 0.032390356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1398 -0.022534493 0 -1 1399 0.05273013 -2 -3 447 -0.0033483976</internalNodes>
      <leafValues>0.10814064 1.6328489 -0.46677992 -0.026404535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 0.05601032 0 -1 1401 -0.0126949195 -2 -3 1402 0.011908032</internalNodes>
      <leafValues>-0.385553 -0.010312921 0.20244089 -0.23674634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 0.36390293 0 -1 1404 0.30334276 -2 -3 1405 -0.01654816</internalNodes>
      <leafValues>-0.0011634486 -0.414825 -1.2385159 0.5199336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 0.011751676 0 -1 1407 -0.2590486 -2 -3 1408 -0.016946582</internalNodes>
      <leafValues>-0.41528058 0.002886377 -1.3996593 1.1654965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 -0.0072203577 0 -1 1409 -0.02226579 -2 -3 1410 -0.007625909</internalNodes>
      <leafValues>-0.41368237 0.18502754 0.085473776 -0.08906022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1411 0.02505003 0 -1 1412 -0.043307386 -2 -3 1413 -0.084584884</internalNodes>
      <leafValues>-0.12233939 0.044402868 -2.4678338 -0.42222416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1414 0.15968597 0 -1 1415 0.018768303 -2 -3 1416 -0.09489119</internalNodes>
      <leafValues>-0.0120559875 -0.5333213 0.62915593 -0.020406296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1417 0.25028312 0 -1 1418 0.004704213 -2 -3 1419 -0.017650556</internalNodes>
      <leafValues>0.025798382 -0.14639898 1.0037991 -1.4962803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1420 0.010241929 0 -1 1421 -0.0017538405 -2 -3 1422 -0.035913862</internalNodes>
      <leafValues>-0.28069496 0.010770217 0.7617705 -0.06863955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1423 -0.00055713113 0 -1 1424 0.054154687 -2 -3 1425 0.00029750023</internalNodes>
      <leafValues>0.12491146 0.68550944 -0.12744795 0.08094898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1426 -0.009245181 0 -1 1427 0.009570194 -2 -3 1428 -0.0072952816</internalNodes>
      <leafValues>-0.5643506 1.0320508 -0.31779885 0.030273024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1429 0.00539154 0 -1 1430 0.01798626 -2 -3 1431 -0.008503145</internalNodes>
      <leafValues>-0.07145715 0.10725522 0.53017557 -1.5973696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1432 0.08946931 0 -1 1433 0.094271354 -2 -3 1434 0.005534505</internalNodes>
      <leafValues>0.02654346 1.504908 -0.25016123 0.15427847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1435 0.122486755 0 -1 1436 0.004165436 -2 -3 1437 0.101988</internalNodes>
      <leafValues>0.024677178 -0.52227354 -0.37633446 0.97672516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1438 -0.004962306 0 -1 1439 0.6332847 -2 -3 1440 0.00073565665</internalNodes>
      <leafValues>-0.29990596 2.0439165 0.071565084 -0.13163652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1441 0.04093941 0 -1 1442 0.003702723 -2 -3 1443 -0.017422358</internalNodes>
      <leafValues>0.003051985 -0.27654815 1.2362864 0.09869685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1444 -0.03794 0 -1 1445 0.08013938 -2 -3 1446 -0.0035615638</internalNodes>
      <leafValues>-2.191504 3.903686 0.11616234 -0.06431082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1447 -0.01980257 0 -1 1448 0.0046394556 -2 -3 1328 0.0017487141</internalNodes>
      <leafValues>-0.34894457 0.8370323 0.04110858 -0.24868152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1449 0.21827403 0 -1 1450 0.05635747 -2 -3 1451 -0.08336198</internalNodes>
      <leafValues>0.018979358 -0.23759386 2.077481 -0.7696736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1452 -0.0020406614 0 -1 1453 -0.0054609654 -2 -3 1454 -0.0026382697</internalNodes>
      <leafValues>-0.06354721 0.20141822 -0.36708984 -0.023891235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1455 0.028999811 0 -1 1456 0.13847572 -2 -3 1457 -0.020180423</internalNodes>
      <leafValues>0.023812635 -0.09985613 0.8271478 -1.0529025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1458 -0.085380584 0 -1 1459 0.02040663 -2 -3 1460 0.0026806227</internalNodes>
      <leafValues>-0.25162825 1.6013983 0.04040785 -0.24168383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1461 0.23677106 0 -1 1462 -0.009757861 -2 -3 1463 0.0021919284</internalNodes>
      <leafValues>-0.35597488 0.023968142 -1.3165221 0.6094844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1464 -0.08338356 0 -1 1465 -0.22508648 -2 -3 1466 -0.0050298283</internalNodes>
      <leafValues>-1.0234059 -0.048221923 0.2613371 -0.03534796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1467 -0.08507076 0 -1 1468 0.019797832 -2 -3 1469 -0.0010317578</internalNodes>
      <leafValues>-0.25055555 0.5680879 -0.08572753 0.06771557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 -0.038204245 0 -1 1471 0.0009987091 -2 -3 1472 -0.0071334764</internalNodes>
      <leafValues>-0.08599692 0.23371688 0.19460908 -0.082807414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1473 -0.11603421 0 -1 1474 0.0447506 -2 -3 1475 -0.0019682245</internalNodes>
      <leafValues>-0.5969977 1.7358137 0.15622482 -0.022657983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1476 0.007191909 0 -1 130 -0.004154634 -2 -3 1477 -0.25606427</internalNodes>
      <leafValues>-0.18113947 0.052125916 -0.4795659 0.009027074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1478 0.056009065 0 -1 1479 0.08790591 -2 -3 1480 -0.0023503895</internalNodes>
      <leafValues>0.06847216 -0.12389631 1.583983 -0.7349572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1481 -0.013354281 0 -1 1482 -0.009551493 -2 -3 1483 -0.00078567595</internalNodes>
      <leafValues>-0.49920154 0.3917096 0.06634112 -0.09026031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1484 -0.018384017 0 -1 1485 0.0057378123 -2 -3 1486 0.058402475</internalNodes>
      <leafValues>-0.25709942 0.3666717 0.0024691448 0.25487718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1487 0.0624955 0 -1 1488 0.0011233155 -2 -3 1489 0.0014197491</internalNodes>
      <leafValues>-0.08661681 0.1231264 -0.14788434 0.4542008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1490 -0.00926064 0 -1 1491 0.0053966446 -2 -3 1492 -0.24501246</internalNodes>
      <leafValues>0.3413999 -0.42740908 1.1606015 -0.031883813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1493 0.36937487 0 -1 1494 0.06130509 -2 -3 1495 -0.014003651</internalNodes>
      <leafValues>-0.009015342 -0.62021077 -1.8498771 0.39044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1496 -0.011630459 0 -1 1497 0.00057779794 -2 -3 1498 0.00088544853</internalNodes>
      <leafValues>-0.49065357 0.8052904 -0.07410322 0.07538322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1499 0.111411355 0 -1 872 -0.0032284702 -2 -3 1500 0.019351013</internalNodes>
      <leafValues>-0.21002741 0.036403075 -2.0114098 1.9346683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1501 0.024262868 0 -1 1502 0.032231893 -2 -3 1503 -0.021197798</internalNodes>
      <leafValues>-0.0037531208 0.11678161 0.5487817 -0.1866325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1504 0.018230252 0 -1 1505 0.017714752 -2 -3 1506 0.0323693</internalNodes>
      <leafValues>0.034715995 -0.09803774 0.5279794 -1.6551765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1507 0.0071195727 0 -1 1508 0.002004533 -2 -3 1509 0.5258609</internalNodes>
      <leafValues>-0.022772633 -0.6400391 0.04515599 -0.90429074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1510 0.030788941 0 -1 1511 -0.120278165 -2 -3 1512 -0.007577806</internalNodes>
      <leafValues>0.35320857 -0.04863429 0.8447206 0.05318681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1513 -0.023444735 0 -1 1514 0.010495336 -2 -3 1515 0.0036907988</internalNodes>
      <leafValues>-1.1427914 2.117072 -0.03821628 0.049931824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1516 -0.030188255 0 -1 1517 -0.15568084 -2 -3 1518 -0.0004605078</internalNodes>
      <leafValues>0.70541936 -0.54839575 -0.12157466 0.051377874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1519 0.0025334484 0 -1 1520 -0.2687327 -2 -3 1521 0.00044407157</internalNodes>
      <leafValues>-1.9647765 0.032949787 0.0022307504 -0.55540305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1522 0.058354393 0 -1 1523 -0.0021527677 -2 -3 1524 -0.028779112</internalNodes>
      <leafValues>-0.13472582 0.025626775 1.3969111 -1.4953538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1525 -0.004812536 0 -1 1526 -0.15646961 -2 -3 864 0.07939841</internalNodes>
      <leafValues>-1.0094067 -0.0454652 0.005820779 0.32127786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1527 0.0004487029 0 -1 1528 6.989634e-05 -2 -3 1529 -0.025948592</internalNodes>
      <leafValues>-0.009135931 0.15940027 1.1151298 -0.18344183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1530 0.004868198 0 -1 1531 -0.0017457084 -2 -3 1532 0.014567325</internalNodes>
      <leafValues>0.13064103 -0.022240954 -0.3926403 0.50632083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1533 0.017864238 0 -1 1534 -0.002598604 -2 -3 1535 -0.035279404</internalNodes>
      <leafValues>0.04750312 -0.07058597 1.5394815 -0.7408948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1536 -0.27497408 0 -1 1537 -0.0015139685 -2 -3 1538 -5.128677e-05</internalNodes>
      <leafValues>1.7955794 -0.01459926 0.059713278 -0.05922682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1539 0.008553311 0 -1 1540 0.05990202 -2 -3 1541 -0.002888403</internalNodes>
      <leafValues>-0.015405487 -0.3991802 0.5972705 0.059974223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1542 0.005732325 0 -1 1543 0.0070405486 -2 -3 1544 0.37990645</internalNodes>
      <leafValues>0.06965977 -0.08331519 -0.054273974 -1.5105947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1545 0.0578634 0 -1 1546 0.10941927 -2 -3 1547 -0.01611622</internalNodes>
      <leafValues>-0.0046050437 0.32805902 0.47838682 -1.206059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1548 -0.11612324 0 -1 1549 -0.023324944 -2 -3 1550 0.046576604</internalNodes>
      <leafValues>1.3110789 0.20195614 -0.026617272 0.565111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1551 0.00040248723 0 -1 1552 0.0013730011 -2 -3 1553 -0.00016013815</internalNodes>
      <leafValues>-0.14658214 0.12937048 0.18121596 -0.104630426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1554 0.021968484 0 -1 1555 -0.34769315 -2 -3 1556 -0.06678265</internalNodes>
      <leafValues>-0.20735787 0.012384626 -0.75467837 0.15679486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 0.0036767982 0 -1 1557 -0.008118916 -2 -3 1558 -0.0498287</internalNodes>
      <leafValues>0.4077849 -0.0017035124 0.6826306 -0.55915743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0015011625 0 -1 1559 -0.007554163 -2 -3 1560 -0.0010990072</internalNodes>
      <leafValues>0.09667961 -0.4934635 0.1350195 -0.033732213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1561 -0.022816679 0 -1 1562 -0.003998913 -2 -3 1563 -0.0039977683</internalNodes>
      <leafValues>0.123511046 -0.22484349 0.14933582 -0.008165122</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1564 -0.0014846836 0 -1 1565 0.016016893 -2 -3 1566 -0.0094661545</internalNodes>
      <leafValues>0.03287165 0.48506254 -0.55154705 -0.028954064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1567 -0.00062444713 0 -1 1568 -0.00924984 -2 -3 1569 -0.0029713502</internalNodes>
      <leafValues>0.34428257 -0.26498303 0.25073382 0.010994409</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1570 0.002170414 0 -1 1571 0.010857835 -2 -3 1572 -0.0038942297</internalNodes>
      <leafValues>0.046415735 -0.2726134 0.31133845 -0.4713419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1573 -0.010730735 0 -1 1574 -0.003705332 -2 -3 1575 -0.0052726567</internalNodes>
      <leafValues>-0.2456332 0.19701141 -0.23184764 -0.018091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1576 0.15598312 0 -1 1577 -0.00733683 -2 -3 1578 -0.0043241447</internalNodes>
      <leafValues>0.045865905 -0.05698174 -0.44486943 0.7038808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1579 -0.02962165 0 -1 1580 -0.032422304 -2 -3 1581 0.15458292</internalNodes>
      <leafValues>0.80794555 -0.06496815 0.00039930918 -0.2731658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1582 -0.031722922 0 -1 1583 0.13011402 -2 -3 1584 0.05506023</internalNodes>
      <leafValues>0.09639581 -0.53226316 -0.057653125 0.6207006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1585 -0.013316417 0 -1 1586 0.002023423 -2 -3 1587 0.0015317751</internalNodes>
      <leafValues>-0.031020356 0.59941494 0.0005208701 -0.29530504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1588 0.35546935 0 -1 1589 0.07811323 -2 -3 1590 0.0023037153</internalNodes>
      <leafValues>0.025940297 -1.196477 -0.02664056 -0.9584336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1591 0.0048616985 0 -1 1592 0.124622345 -2 -3 1593 -0.007091115</internalNodes>
      <leafValues>-0.0048691747 -0.47178864 -0.14706795 0.6095099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1594 -0.023970539 0 -1 1595 0.014845277 -2 -3 1596 0.002042888</internalNodes>
      <leafValues>0.05305848 -0.3221973 0.061560817 -0.29254746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1597 0.0014778522 0 -1 1598 0.0047977315 -2 -3 1599 -0.02323502</internalNodes>
      <leafValues>-0.11814668 0.02387996 0.24312212 -0.061354756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1600 0.007577164 0 -1 1601 -0.0022688473 -2 -3 1602 -0.0012515169</internalNodes>
      <leafValues>-0.47477347 -0.029293453 -0.3083951 0.3522648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1603 -0.027143065 0 -1 1604 -0.0070394385 -2 -3 1605 -0.00060529343</internalNodes>
      <leafValues>0.2756468 -0.5198069 -0.07835294 0.08643178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1606 0.04335145 0 -1 1607 0.2756493 -2 -3 1608 0.001646312</internalNodes>
      <leafValues>0.013727543 -1.3610833 -1.0170492 0.013657455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1609 0.00093521026 0 -1 1610 -0.010915661 -2 -3 1611 -0.0009909191</internalNodes>
      <leafValues>0.15665789 -0.108847156 0.30563524 -0.031532634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1612 -0.0072393217 0 -1 1613 0.028932132 -2 -3 1614 -0.047693826</internalNodes>
      <leafValues>-0.30222082 0.14474967 -0.49415702 0.06813711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1615 0.23390931 0 -1 1616 -0.12931287 -2 -3 1617 -0.118556455</internalNodes>
      <leafValues>-0.17286243 0.03965606 0.5441005 -0.3138303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1618 0.013808697 0 -1 1619 -0.054884795 -2 -3 1620 -0.0022034305</internalNodes>
      <leafValues>-0.7144072 -0.033655837 -0.23052613 0.3579214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1621 -0.026444415 0 -1 1622 -0.0077053485 -2 -3 1623 0.1079085</internalNodes>
      <leafValues>0.40259436 -0.2547766 0.040171955 -0.61199605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1624 -6.581344e-05 0 -1 1625 -0.00051393657 -2 -3 1626 0.052660346</internalNodes>
      <leafValues>-0.090667255 0.2516487 -0.06442941 -0.8308099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1627 -0.008202072 0 -1 1628 -0.16901122 -2 -3 1629 -0.0027849982</internalNodes>
      <leafValues>0.116271526 -0.4099129 0.22623837 -0.03701025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1630 -0.0016342625 0 -1 1631 0.00084433245 -2 -3 1632 0.011775032</internalNodes>
      <leafValues>-0.090140305 0.21907206 -0.10623221 0.10098735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1633 -5.042761e-05 0 -1 1634 -0.005977303 -2 -3 1635 -0.009138163</internalNodes>
      <leafValues>0.29425088 -0.024517145 0.12891454 -0.12055813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1636 0.1668827 0 -1 1637 -0.011303278 -2 -3 1638 0.14334089</internalNodes>
      <leafValues>0.49171686 -0.070375904 0.1351826 -0.47478908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1639 0.0002099123 0 -1 1640 -0.01460414 -2 -3 1641 -0.00020411838</internalNodes>
      <leafValues>0.17768733 -0.11761939 0.36001393 0.012913682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1642 0.020923708 0 -1 1643 0.031536754 -2 -3 1644 0.0068177395</internalNodes>
      <leafValues>0.0036141055 -0.3092652 -0.04266914 0.46275628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1645 -0.012416643 0 -1 1646 0.01937238 -2 -3 1647 0.12936929</internalNodes>
      <leafValues>-1.1034184 0.08447664 0.034732904 -0.15968929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1648 0.0064249127 0 -1 1649 4.7481786e-05 -2 -3 1650 -0.13833939</internalNodes>
      <leafValues>-0.06881851 0.10543621 0.5031838 -0.47915927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 3.770648e-05 0 -1 1651 0.15058592 -2 -3 1652 0.007402069</internalNodes>
      <leafValues>-0.051272582 -1.2959855 0.10187346 -0.20271727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1653 -0.23683022 0 -1 1654 0.019613447 -2 -3 1655 -0.12882015</internalNodes>
      <leafValues>-1.3378192 2.0508926 -0.51671034 0.0078095384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1656 0.23534822 0 -1 1657 -0.028997598 -2 -3 1658 -0.033791564</internalNodes>
      <leafValues>-0.13826102 0.053560905 0.6933433 -1.2405818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1659 -0.11712153 0 -1 1660 -0.01917364 -2 -3 1661 0.011065403</internalNodes>
      <leafValues>-0.60195726 0.096771486 -0.029171867 0.11565592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1662 0.07143378 0 -1 1663 -0.054446444 -2 -3 1664 -0.004092759</internalNodes>
      <leafValues>0.13379265 -0.035861053 0.731543 -0.042812757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1665 0.0013215023 0 -1 1666 0.0021312602 -2 -3 1667 -5.6440076e-05</internalNodes>
      <leafValues>0.009795391 0.26330572 0.059366543 -0.22585338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1668 -0.10489547 0 -1 1669 0.032511476 -2 -3 1670 -0.016724523</internalNodes>
      <leafValues>-1.672236 1.5672613 0.3050231 -0.0072463253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1671 0.03431889 0 -1 1672 -0.44414654 -2 -3 1673 0.0005418798</internalNodes>
      <leafValues>-1.8634803 -0.0064962143 0.98644525 -1.2321541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1674 0.0021834637 0 -1 1675 0.052882556 -2 -3 1676 0.01861414</internalNodes>
      <leafValues>0.033601057 -0.49149066 -0.19622804 0.90542966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1677 0.009232035 0 -1 1678 0.3674292 -2 -3 1679 0.0072174175</internalNodes>
      <leafValues>-0.002025348 0.8682808 -1.5745186 -0.058972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1680 0.001306223 0 -1 1681 0.010778803 -2 -3 1682 0.014718169</internalNodes>
      <leafValues>0.000761213 -0.22307527 0.016806642 0.6683042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1683 0.002506656 0 -1 1683 -0.0015354776 -2 -3 1684 0.043664478</internalNodes>
      <leafValues>0.06364851 -0.14551191 0.21738741 -0.6796083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1685 0.07473928 0 -1 1686 -0.01087394 -2 -3 1687 -0.0036044098</internalNodes>
      <leafValues>-0.25496268 0.046337314 -0.41912958 0.06687458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1688 -0.123205245 0 -1 1689 0.005201311 -2 -3 1690 0.0062704533</internalNodes>
      <leafValues>0.95091873 -1.2374043 -0.06702507 0.1047529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1691 -0.003441745 0 -1 1692 0.0014019683 -2 -3 1693 0.019853253</internalNodes>
      <leafValues>-0.07675468 0.27573752 -0.0077410704 -0.2742288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1694 0.23428056 0 -1 1695 -0.0037662329 -2 -3 1696 0.08322459</internalNodes>
      <leafValues>-0.25852156 0.020285798 -1.1877903 1.6640257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1697 0.013324744 0 -1 1698 6.833027e-05 -2 -3 1699 0.0191327</internalNodes>
      <leafValues>-0.06183968 0.11595837 -0.47825482 1.0971619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1700 0.01582391 0 -1 1701 -0.0011113279 -2 -3 1702 -0.27340934</internalNodes>
      <leafValues>0.08415544 -0.057692964 -2.8688722 0.8561484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1703 -0.022867912 0 -1 1704 0.022052225 -2 -3 1705 0.005661506</internalNodes>
      <leafValues>-1.4997284 1.37082 0.009336918 -0.59766036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1706 -0.13063014 0 -1 1707 -0.0003900861 -2 -3 1708 -0.02285586</internalNodes>
      <leafValues>-0.23407155 0.857927 -0.18975297 0.0037079405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1709 -0.0052460553 0 -1 1710 -0.013163074 -2 -3 1711 0.11621405</internalNodes>
      <leafValues>-0.24735114 0.030390445 0.012903061 0.40020633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1712 -0.23649596 0 -1 1713 0.0032872641 -2 -3 1714 0.0009314538</internalNodes>
      <leafValues>1.9325151 -1.437627 0.044565834 -0.1510318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1715 0.0013861542 0 -1 1716 -0.12823038 -2 -3 1717 -0.049152862</internalNodes>
      <leafValues>-0.41152695 0.046784844 0.86580753 -0.30220196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1718 -0.040463094 0 -1 1719 0.0031629053 -2 -3 1720 0.01224328</internalNodes>
      <leafValues>-0.5550799 0.29193226 0.025620926 -0.40747723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1721 -0.0018708501 0 -1 1722 -0.00015811401 -2 -3 1723 -0.002317156</internalNodes>
      <leafValues>0.24655215 -0.07529776 0.10932577 -0.11040824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1724 -0.16045257 0 -1 1725 0.01830774 -2 -3 1726 0.44732392</internalNodes>
      <leafValues>1.9129009 -2.3057787 0.0009896038 -1.0820912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1727 0.04481225 0 -1 1728 0.0005423063 -2 -3 1729 0.0073009417</internalNodes>
      <leafValues>0.037713546 -0.11500067 -0.11688723 0.34324798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1730 -0.116478756 0 -1 1731 0.008148083 -2 -3 1732 0.041178223</internalNodes>
      <leafValues>-0.3821936 0.7534302 0.033414554 -0.09338949</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1733 0.027094051 0 -1 1734 -0.0029079337 -2 -3 1735 0.0008445735</internalNodes>
      <leafValues>-0.07779306 0.09688215 -0.20295982 0.2843098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1736 0.003948491 0 -1 1737 0.12701404 -2 -3 1738 0.023496658</internalNodes>
      <leafValues>0.034070168 0.9910631 -0.1904931 0.2785287</leafValues>
     </_>
     <_>
      <internalNodes>1 -2 1739 0.12171191 0 -1 1740 -0.015732482</internalNodes>
      <leafValues>0.12854189 -0.021728002 -2.997742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1741 -0.33531144 0 -1 1742 0.0011524514 -2 -3 1743 -5.6940084e-05</internalNodes>
      <leafValues>0.3540414 -0.93493795 0.066584766 -0.07930409</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1744 0.012228008 0 -1 1745 0.015078038 -2 -3 1746 0.026248507</internalNodes>
      <leafValues>-0.032456417 0.09074787 -1.5204866 0.19903973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1747 0.02580171 0 -1 1748 0.023076486 -2 -3 1749 0.10418427</internalNodes>
      <leafValues>-0.011575033 0.4136464 2.2941077 -1.8361425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1750 -0.051084913 0 -1 1751 -0.14587909 -2 -3 1752 -0.055625383</internalNodes>
      <leafValues>1.9255185 0.12968321 0.73911166 -0.009462429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1753 -0.0064230026 0 -1 1754 0.00044276108 -2 -3 1755 0.010749862</internalNodes>
      <leafValues>-0.09749667 0.3133778 0.015186114 -0.14580807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1756 0.02012018 0 -1 1757 -0.25100648 -2 -3 1758 0.08046946</internalNodes>
      <leafValues>0.16127193 -0.009608522 -0.33530024 0.9352444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1759 0.097445175 0 -1 1760 0.28434628 -2 -3 1761 -0.005206614</internalNodes>
      <leafValues>-0.03631317 0.16566859 -0.47301865 0.6855696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1762 -0.0051346775 0 -1 1763 -0.46023372 -2 -3 1764 -0.004870735</internalNodes>
      <leafValues>0.85532135 0.06420089 0.15389384 -0.11916761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1765 0.5823711 0 -1 1766 0.034963347 -2 -3 1767 0.06005639</internalNodes>
      <leafValues>-0.058906898 0.06309141 -0.0709082 1.6608216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1768 0.01853627 0 -1 1769 0.0048429165 -2 -3 1770 -0.00041742282</internalNodes>
      <leafValues>0.011406982 -0.30562186 -0.10890896 1.3744853</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>3 6 12 9 -1.0</_>
     <_>3 9 12 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 7 6 -1.0</_>
     <_>8 8 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 9 6 -1.0</_>
     <_>5 6 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 11 2 -1.0</_>
     <_>5 19 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 18 10 -1.0</_>
     <_>1 9 18 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 7 6 -1.0</_>
     <_>6 5 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 4 -1.0</_>
     <_>16 2 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 14 -1.0</_>
     <_>3 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 2 -1.0</_>
     <_>5 8 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 11 12 -1.0</_>
     <_>4 9 11 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 16 -1.0</_>
     <_>0 10 20 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 8 4 -1.0</_>
     <_>3 14 4 2 2.0</_>
     <_>7 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 7 6 -1.0</_>
     <_>7 3 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 4 -1.0</_>
     <_>8 5 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 16 18 -1.0</_>
     <_>2 8 16 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 18 -1.0</_>
     <_>6 10 8 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 4 8 -1.0</_>
     <_>15 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 15 2 -1.0</_>
     <_>7 17 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 11 6 -1.0</_>
     <_>5 9 11 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 4 -1.0</_>
     <_>8 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 10 -1.0</_>
     <_>9 10 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 6 -1.0</_>
     <_>3 2 3 3 2.0</_>
     <_>6 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 1 -1.0</_>
     <_>8 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 4 -1.0</_>
     <_>4 4 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 4 3 -1.0</_>
     <_>15 12 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 5 2 -1.0</_>
     <_>13 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 6 -1.0</_>
     <_>10 5 2 3 2.0</_>
     <_>12 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 8 4 -1.0</_>
     <_>9 14 4 2 2.0</_>
     <_>13 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 4 3 -1.0</_>
     <_>12 16 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 7 -1.0</_>
     <_>2 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 6 -1.0</_>
     <_>11 5 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 19 -1.0</_>
     <_>11 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 10 -1.0</_>
     <_>5 5 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 1 -1.0</_>
     <_>8 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 18 2 -1.0</_>
     <_>1 18 18 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 5 2 -1.0</_>
     <_>5 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 5 3 -1.0</_>
     <_>1 12 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 3 -1.0</_>
     <_>1 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 19 -1.0</_>
     <_>9 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 1 -1.0</_>
     <_>9 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 20 3 -1.0</_>
     <_>0 9 20 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 9 2 -1.0</_>
     <_>8 1 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 8 -1.0</_>
     <_>13 1 2 4 2.0</_>
     <_>15 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 4 4 -1.0</_>
     <_>12 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 1 -1.0</_>
     <_>11 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 3 3 -1.0</_>
     <_>17 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 9 14 -1.0</_>
     <_>12 0 3 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 2 3 -1.0</_>
     <_>15 12 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 3 -1.0</_>
     <_>18 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 4 -1.0</_>
     <_>9 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 18 6 -1.0</_>
     <_>1 12 18 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 8 1 -1.0</_>
     <_>12 15 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 8 10 -1.0</_>
     <_>10 10 4 5 2.0</_>
     <_>14 15 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 14 -1.0</_>
     <_>4 3 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 3 -1.0</_>
     <_>11 1 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 5 -1.0</_>
     <_>1 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 4 6 -1.0</_>
     <_>14 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 5 14 -1.0</_>
     <_>9 13 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 8 -1.0</_>
     <_>9 4 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 14 5 -1.0</_>
     <_>11 14 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 3 -1.0</_>
     <_>0 12 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 6 -1.0</_>
     <_>4 6 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 17 -1.0</_>
     <_>6 1 3 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 4 -1.0</_>
     <_>3 1 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 4 -1.0</_>
     <_>7 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 3 -1.0</_>
     <_>2 3 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 8 2 -1.0</_>
     <_>10 18 4 1 2.0</_>
     <_>14 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 1 3 -1.0</_>
     <_>3 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 3 1 -1.0</_>
     <_>9 16 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>9 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 12 6 -1.0</_>
     <_>3 4 12 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 18 -1.0</_>
     <_>8 7 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 6 13 -1.0</_>
     <_>11 2 2 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 19 -1.0</_>
     <_>12 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 10 1 3 -1.0</_>
     <_>17 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 17 -1.0</_>
     <_>2 1 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 1 3 -1.0</_>
     <_>3 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 17 -1.0</_>
     <_>8 0 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 9 -1.0</_>
     <_>5 9 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 6 -1.0</_>
     <_>10 4 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 3 -1.0</_>
     <_>10 2 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 5 -1.0</_>
     <_>8 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 11 14 -1.0</_>
     <_>5 8 11 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 6 -1.0</_>
     <_>17 5 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 9 -1.0</_>
     <_>16 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 1 -1.0</_>
     <_>10 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 1 -1.0</_>
     <_>8 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 7 12 -1.0</_>
     <_>7 10 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 12 3 -1.0</_>
     <_>7 1 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 2 -1.0</_>
     <_>13 0 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 8 -1.0</_>
     <_>10 3 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 4 2 -1.0</_>
     <_>4 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 3 -1.0</_>
     <_>0 8 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 3 -1.0</_>
     <_>0 5 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 3 -1.0</_>
     <_>6 6 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 4 -1.0</_>
     <_>12 7 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 5 -1.0</_>
     <_>9 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 4 -1.0</_>
     <_>10 7 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 2 -1.0</_>
     <_>9 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 7 6 -1.0</_>
     <_>7 15 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 3 -1.0</_>
     <_>14 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 3 -1.0</_>
     <_>10 13 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 19 12 -1.0</_>
     <_>0 12 19 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 2 4 -1.0</_>
     <_>5 14 1 2 2.0</_>
     <_>6 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 14 -1.0</_>
     <_>6 5 1 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 12 -1.0</_>
     <_>2 13 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 8 -1.0</_>
     <_>7 6 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 3 -1.0</_>
     <_>1 11 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 4 -1.0</_>
     <_>2 3 2 2 2.0</_>
     <_>4 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 8 -1.0</_>
     <_>2 4 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 1 3 -1.0</_>
     <_>1 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 4 -1.0</_>
     <_>3 6 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 8 4 -1.0</_>
     <_>8 13 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 5 3 -1.0</_>
     <_>14 13 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 8 8 -1.0</_>
     <_>10 9 4 4 2.0</_>
     <_>14 13 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 8 4 -1.0</_>
     <_>4 16 4 2 2.0</_>
     <_>8 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 5 6 -1.0</_>
     <_>12 10 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 6 6 -1.0</_>
     <_>11 7 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 15 8 -1.0</_>
     <_>3 13 15 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 5 -1.0</_>
     <_>2 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 6 6 -1.0</_>
     <_>14 16 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 2 -1.0</_>
     <_>7 6 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 3 -1.0</_>
     <_>19 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 1 12 -1.0</_>
     <_>18 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 14 12 -1.0</_>
     <_>3 3 7 6 2.0</_>
     <_>10 9 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 8 6 -1.0</_>
     <_>9 1 4 3 2.0</_>
     <_>13 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 7 6 -1.0</_>
     <_>5 3 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 14 12 -1.0</_>
     <_>5 3 7 6 2.0</_>
     <_>12 9 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 12 4 -1.0</_>
     <_>7 16 6 2 2.0</_>
     <_>13 18 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 3 3 -1.0</_>
     <_>15 2 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 5 6 -1.0</_>
     <_>3 14 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 4 -1.0</_>
     <_>9 12 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 10 -1.0</_>
     <_>7 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 9 7 -1.0</_>
     <_>3 8 3 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 3 -1.0</_>
     <_>0 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 2 -1.0</_>
     <_>2 0 9 1 2.0</_>
     <_>11 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 3 -1.0</_>
     <_>10 9 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 1 2 -1.0</_>
     <_>9 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 17 3 -1.0</_>
     <_>2 15 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 3 -1.0</_>
     <_>8 13 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 3 1 -1.0</_>
     <_>11 17 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 9 9 -1.0</_>
     <_>3 7 3 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 10 4 -1.0</_>
     <_>0 16 5 2 2.0</_>
     <_>5 18 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 3 -1.0</_>
     <_>10 6 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 15 6 -1.0</_>
     <_>7 6 5 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 10 -1.0</_>
     <_>7 2 2 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 17 -1.0</_>
     <_>7 3 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 8 9 -1.0</_>
     <_>9 3 8 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 6 3 -1.0</_>
     <_>14 8 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 12 -1.0</_>
     <_>6 4 4 6 2.0</_>
     <_>10 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 6 4 -1.0</_>
     <_>11 12 3 2 2.0</_>
     <_>14 14 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 10 2 -1.0</_>
     <_>10 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 18 -1.0</_>
     <_>2 10 18 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 14 -1.0</_>
     <_>5 1 10 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 13 12 -1.0</_>
     <_>6 6 13 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 2 -1.0</_>
     <_>14 10 1 1 2.0</_>
     <_>15 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 12 -1.0</_>
     <_>5 11 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 8 12 -1.0</_>
     <_>13 3 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 1 3 -1.0</_>
     <_>4 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 3 -1.0</_>
     <_>3 14 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 4 1 -1.0</_>
     <_>18 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 3 -1.0</_>
     <_>9 12 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 3 -1.0</_>
     <_>13 12 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 7 3 -1.0</_>
     <_>6 12 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 2 -1.0</_>
     <_>13 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 6 -1.0</_>
     <_>7 2 6 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 4 2 -1.0</_>
     <_>13 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 8 -1.0</_>
     <_>8 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 11 -1.0</_>
     <_>11 3 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 9 -1.0</_>
     <_>5 3 2 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 2 -1.0</_>
     <_>11 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 3 3 -1.0</_>
     <_>15 10 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 8 -1.0</_>
     <_>6 0 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 9 1 -1.0</_>
     <_>14 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 20 -1.0</_>
     <_>5 0 1 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 11 -1.0</_>
     <_>18 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 3 -1.0</_>
     <_>2 4 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 10 4 -1.0</_>
     <_>5 17 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 16 18 -1.0</_>
     <_>10 1 8 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.0</_>
     <_>7 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 8 7 -1.0</_>
     <_>14 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 3 2 -1.0</_>
     <_>12 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 2 2 -1.0</_>
     <_>14 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 3 -1.0</_>
     <_>9 4 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 3 -1.0</_>
     <_>18 2 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 16 -1.0</_>
     <_>1 3 3 8 2.0</_>
     <_>4 11 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 12 3 -1.0</_>
     <_>6 9 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 6 -1.0</_>
     <_>5 3 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 4 -1.0</_>
     <_>0 2 6 2 2.0</_>
     <_>6 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 11 15 -1.0</_>
     <_>4 10 11 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 2 -1.0</_>
     <_>7 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 6 2 -1.0</_>
     <_>12 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 9 3 -1.0</_>
     <_>4 11 3 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 3 1 -1.0</_>
     <_>14 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>5 2 1 1 2.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 11 2 -1.0</_>
     <_>7 12 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 6 -1.0</_>
     <_>16 3 2 3 2.0</_>
     <_>18 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 9 -1.0</_>
     <_>19 6 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 20 9 -1.0</_>
     <_>5 6 10 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 1 -1.0</_>
     <_>9 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 12 4 -1.0</_>
     <_>9 1 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 13 -1.0</_>
     <_>10 7 2 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 1 3 -1.0</_>
     <_>17 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 16 -1.0</_>
     <_>4 9 8 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 5 3 -1.0</_>
     <_>7 14 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 12 1 3 -1.0</_>
     <_>16 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 3 3 -1.0</_>
     <_>10 15 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 3 -1.0</_>
     <_>13 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 13 4 -1.0</_>
     <_>2 17 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 2 2 -1.0</_>
     <_>14 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 4 3 -1.0</_>
     <_>9 14 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 12 -1.0</_>
     <_>4 13 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 12 -1.0</_>
     <_>1 1 3 6 2.0</_>
     <_>4 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 8 -1.0</_>
     <_>10 11 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 3 -1.0</_>
     <_>7 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 12 12 -1.0</_>
     <_>3 3 6 6 2.0</_>
     <_>9 9 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 1 10 -1.0</_>
     <_>17 13 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 6 3 -1.0</_>
     <_>7 15 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 16 16 -1.0</_>
     <_>2 8 16 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1.0</_>
     <_>7 9 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 7 4 -1.0</_>
     <_>5 11 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 1 3 -1.0</_>
     <_>15 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 1 3 -1.0</_>
     <_>15 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 10 -1.0</_>
     <_>11 4 1 5 2.0</_>
     <_>12 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 2 4 -1.0</_>
     <_>3 16 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 3 -1.0</_>
     <_>19 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 12 -1.0</_>
     <_>19 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 5 15 -1.0</_>
     <_>10 7 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.0</_>
     <_>12 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 1 -1.0</_>
     <_>12 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 14 -1.0</_>
     <_>7 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 4 4 -1.0</_>
     <_>12 3 2 2 2.0</_>
     <_>14 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 5 10 -1.0</_>
     <_>2 15 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 5 -1.0</_>
     <_>11 4 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 16 8 -1.0</_>
     <_>1 16 16 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 13 4 -1.0</_>
     <_>3 8 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 1 3 -1.0</_>
     <_>2 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 2 -1.0</_>
     <_>1 9 1 1 2.0</_>
     <_>2 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 3 -1.0</_>
     <_>2 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 5 -1.0</_>
     <_>10 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 19 -1.0</_>
     <_>9 0 9 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 12 8 -1.0</_>
     <_>12 5 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 3 -1.0</_>
     <_>0 3 20 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 5 3 -1.0</_>
     <_>7 10 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 7 4 -1.0</_>
     <_>5 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 10 4 -1.0</_>
     <_>10 4 5 2 2.0</_>
     <_>15 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 1 -1.0</_>
     <_>6 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 8 -1.0</_>
     <_>1 3 2 4 2.0</_>
     <_>3 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 6 -1.0</_>
     <_>2 2 16 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 3 5 -1.0</_>
     <_>2 4 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 1 -1.0</_>
     <_>10 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 8 3 -1.0</_>
     <_>8 12 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 2 2 -1.0</_>
     <_>8 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 1 -1.0</_>
     <_>11 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 11 4 -1.0</_>
     <_>0 17 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 6 6 -1.0</_>
     <_>6 16 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 8 2 -1.0</_>
     <_>3 15 4 1 2.0</_>
     <_>7 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 5 6 -1.0</_>
     <_>7 15 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 7 -1.0</_>
     <_>9 5 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 3 3 -1.0</_>
     <_>9 9 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 2 -1.0</_>
     <_>3 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 3 1 -1.0</_>
     <_>1 19 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 16 -1.0</_>
     <_>0 11 9 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 20 -1.0</_>
     <_>14 0 4 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 8 -1.0</_>
     <_>12 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 4 -1.0</_>
     <_>12 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 3 -1.0</_>
     <_>10 6 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 16 -1.0</_>
     <_>14 1 4 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 3 -1.0</_>
     <_>9 11 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 19 -1.0</_>
     <_>17 0 3 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 12 3 -1.0</_>
     <_>9 7 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 4 3 -1.0</_>
     <_>14 14 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 10 -1.0</_>
     <_>10 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 8 -1.0</_>
     <_>6 8 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 3 1 -1.0</_>
     <_>8 18 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 3 -1.0</_>
     <_>8 15 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 9 3 -1.0</_>
     <_>1 18 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 4 -1.0</_>
     <_>13 6 1 2 2.0</_>
     <_>14 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 13 2 -1.0</_>
     <_>0 17 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 6 6 -1.0</_>
     <_>13 6 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 8 4 -1.0</_>
     <_>11 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 10 15 -1.0</_>
     <_>13 5 5 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 7 -1.0</_>
     <_>6 13 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1.0</_>
     <_>8 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 4 14 -1.0</_>
     <_>13 5 2 7 2.0</_>
     <_>15 12 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 1 3 -1.0</_>
     <_>3 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 10 -1.0</_>
     <_>9 9 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 8 -1.0</_>
     <_>9 0 2 4 2.0</_>
     <_>11 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 4 -1.0</_>
     <_>7 6 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 1 -1.0</_>
     <_>6 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 12 9 -1.0</_>
     <_>12 4 4 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 16 3 -1.0</_>
     <_>0 17 16 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 3 -1.0</_>
     <_>16 5 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 9 -1.0</_>
     <_>6 5 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 5 2 -1.0</_>
     <_>7 15 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 10 3 -1.0</_>
     <_>3 12 10 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 4 -1.0</_>
     <_>2 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 13 9 -1.0</_>
     <_>3 9 13 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 1 4 -1.0</_>
     <_>9 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 12 14 -1.0</_>
     <_>11 3 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 3 12 -1.0</_>
     <_>17 8 1 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 12 2 -1.0</_>
     <_>4 16 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 7 10 -1.0</_>
     <_>10 10 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 2 -1.0</_>
     <_>13 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 7 10 -1.0</_>
     <_>4 12 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 15 -1.0</_>
     <_>13 4 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 6 -1.0</_>
     <_>4 8 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 13 3 -1.0</_>
     <_>1 10 13 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 8 -1.0</_>
     <_>3 14 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 4 -1.0</_>
     <_>4 12 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 14 4 -1.0</_>
     <_>4 15 7 2 2.0</_>
     <_>11 17 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 2 -1.0</_>
     <_>7 8 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 4 -1.0</_>
     <_>11 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 4 -1.0</_>
     <_>9 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 6 -1.0</_>
     <_>8 5 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 5 12 -1.0</_>
     <_>8 12 5 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 5 -1.0</_>
     <_>10 4 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 3 -1.0</_>
     <_>13 9 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1.0</_>
     <_>4 9 1 1 2.0</_>
     <_>5 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 4 4 -1.0</_>
     <_>9 15 2 2 2.0</_>
     <_>11 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 2 -1.0</_>
     <_>9 9 1 1 2.0</_>
     <_>10 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 3 -1.0</_>
     <_>8 7 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 16 8 -1.0</_>
     <_>4 9 8 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 4 -1.0</_>
     <_>13 8 1 2 2.0</_>
     <_>14 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 11 2 -1.0</_>
     <_>3 9 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 14 -1.0</_>
     <_>14 1 1 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 1 -1.0</_>
     <_>11 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 9 3 -1.0</_>
     <_>5 18 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 1 3 -1.0</_>
     <_>2 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 4 -1.0</_>
     <_>6 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 14 4 -1.0</_>
     <_>4 10 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 17 6 -1.0</_>
     <_>0 14 17 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 1 -1.0</_>
     <_>8 12 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 12 -1.0</_>
     <_>8 12 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 2 -1.0</_>
     <_>4 5 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 12 -1.0</_>
     <_>8 11 1 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 16 2 -1.0</_>
     <_>5 17 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 12 -1.0</_>
     <_>7 5 6 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 2 -1.0</_>
     <_>7 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 2 -1.0</_>
     <_>0 5 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 15 -1.0</_>
     <_>4 4 2 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 4 4 -1.0</_>
     <_>6 15 2 2 2.0</_>
     <_>8 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 12 19 -1.0</_>
     <_>10 1 4 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 6 -1.0</_>
     <_>9 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 2 -1.0</_>
     <_>7 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 7 4 -1.0</_>
     <_>6 1 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 1 -1.0</_>
     <_>9 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 16 -1.0</_>
     <_>0 5 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 6 5 -1.0</_>
     <_>12 3 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 3 1 -1.0</_>
     <_>14 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 2 3 -1.0</_>
     <_>17 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 5 -1.0</_>
     <_>9 1 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 4 -1.0</_>
     <_>0 5 4 2 2.0</_>
     <_>4 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 4 -1.0</_>
     <_>7 1 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 11 9 -1.0</_>
     <_>0 5 11 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 3 -1.0</_>
     <_>7 12 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 16 -1.0</_>
     <_>11 4 1 8 2.0</_>
     <_>12 12 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 10 -1.0</_>
     <_>1 6 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 4 3 -1.0</_>
     <_>15 15 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 13 3 -1.0</_>
     <_>4 18 13 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 14 -1.0</_>
     <_>15 3 2 7 2.0</_>
     <_>17 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 3 -1.0</_>
     <_>3 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1.0</_>
     <_>8 10 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 10 10 -1.0</_>
     <_>9 8 10 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 7 -1.0</_>
     <_>12 4 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 6 -1.0</_>
     <_>9 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 4 5 -1.0</_>
     <_>14 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 15 13 -1.0</_>
     <_>8 5 5 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 10 6 -1.0</_>
     <_>1 16 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 16 4 -1.0</_>
     <_>2 16 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 8 -1.0</_>
     <_>9 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 8 2 -1.0</_>
     <_>8 19 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 4 -1.0</_>
     <_>9 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 3 -1.0</_>
     <_>9 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 19 2 1 -1.0</_>
     <_>13 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 1 -1.0</_>
     <_>7 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 3 -1.0</_>
     <_>3 9 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 3 -1.0</_>
     <_>5 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 3 -1.0</_>
     <_>3 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 5 4 -1.0</_>
     <_>7 13 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 8 4 -1.0</_>
     <_>8 7 4 2 2.0</_>
     <_>12 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 4 -1.0</_>
     <_>12 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 4 -1.0</_>
     <_>2 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 3 -1.0</_>
     <_>0 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 9 -1.0</_>
     <_>5 7 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 3 -1.0</_>
     <_>1 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 4 -1.0</_>
     <_>5 5 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>5 9 1 1 2.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 3 3 -1.0</_>
     <_>16 13 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 4 8 -1.0</_>
     <_>15 9 2 4 2.0</_>
     <_>17 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 18 2 1 -1.0</_>
     <_>19 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 15 -1.0</_>
     <_>9 5 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 18 8 -1.0</_>
     <_>2 14 18 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 1 3 -1.0</_>
     <_>2 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 16 -1.0</_>
     <_>5 2 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.0</_>
     <_>8 2 1 3 2.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 18 -1.0</_>
     <_>3 7 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 15 2 -1.0</_>
     <_>7 10 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 16 10 -1.0</_>
     <_>6 3 8 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 12 -1.0</_>
     <_>8 5 2 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 4 3 -1.0</_>
     <_>16 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 4 6 -1.0</_>
     <_>14 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 16 -1.0</_>
     <_>1 8 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 8 3 -1.0</_>
     <_>4 11 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 14 4 -1.0</_>
     <_>3 18 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 2 -1.0</_>
     <_>5 1 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 10 -1.0</_>
     <_>15 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 1 3 -1.0</_>
     <_>14 16 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 4 2 -1.0</_>
     <_>12 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 1 -1.0</_>
     <_>3 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 16 -1.0</_>
     <_>10 0 10 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 4 -1.0</_>
     <_>5 5 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 3 -1.0</_>
     <_>2 4 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.0</_>
     <_>0 6 6 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 3 -1.0</_>
     <_>7 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 14 -1.0</_>
     <_>1 7 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 12 2 -1.0</_>
     <_>6 17 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 17 12 -1.0</_>
     <_>0 9 17 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 3 -1.0</_>
     <_>18 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 1 -1.0</_>
     <_>13 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 6 -1.0</_>
     <_>16 5 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 1 -1.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 3 -1.0</_>
     <_>7 11 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 2 -1.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 6 -1.0</_>
     <_>9 13 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 16 13 -1.0</_>
     <_>6 6 8 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 1 -1.0</_>
     <_>6 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 9 2 -1.0</_>
     <_>2 18 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 8 2 -1.0</_>
     <_>8 7 4 1 2.0</_>
     <_>12 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 3 2 -1.0</_>
     <_>11 15 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 6 -1.0</_>
     <_>7 3 6 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 12 6 -1.0</_>
     <_>8 7 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 4 -1.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 3 5 -1.0</_>
     <_>10 14 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 3 12 -1.0</_>
     <_>17 5 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 4 -1.0</_>
     <_>7 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 10 3 -1.0</_>
     <_>14 1 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 14 -1.0</_>
     <_>3 4 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 7 -1.0</_>
     <_>7 1 6 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 12 -1.0</_>
     <_>12 8 2 6 2.0</_>
     <_>14 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 3 -1.0</_>
     <_>8 8 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 14 8 -1.0</_>
     <_>1 12 7 4 2.0</_>
     <_>8 16 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 6 -1.0</_>
     <_>2 7 10 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 5 4 -1.0</_>
     <_>0 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 6 4 -1.0</_>
     <_>13 10 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 1 3 -1.0</_>
     <_>5 16 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 12 -1.0</_>
     <_>3 12 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 8 5 -1.0</_>
     <_>6 11 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 1 -1.0</_>
     <_>14 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 2 3 -1.0</_>
     <_>16 12 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 10 -1.0</_>
     <_>14 4 3 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 2 -1.0</_>
     <_>12 9 1 1 2.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 6 -1.0</_>
     <_>4 4 4 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 6 -1.0</_>
     <_>18 15 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 9 -1.0</_>
     <_>5 4 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 15 -1.0</_>
     <_>3 7 2 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 6 8 -1.0</_>
     <_>2 12 3 4 2.0</_>
     <_>5 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 3 -1.0</_>
     <_>10 1 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 19 2 -1.0</_>
     <_>0 1 19 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 7 -1.0</_>
     <_>8 4 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 2 -1.0</_>
     <_>6 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 10 -1.0</_>
     <_>16 1 2 5 2.0</_>
     <_>18 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 4 14 -1.0</_>
     <_>15 5 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 4 -1.0</_>
     <_>13 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 12 8 -1.0</_>
     <_>12 4 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 15 -1.0</_>
     <_>9 5 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 3 -1.0</_>
     <_>9 14 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 5 3 -1.0</_>
     <_>8 13 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 9 5 -1.0</_>
     <_>8 12 3 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 1 3 -1.0</_>
     <_>5 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 1 3 -1.0</_>
     <_>5 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 8 7 -1.0</_>
     <_>2 10 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 3 2 -1.0</_>
     <_>14 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.0</_>
     <_>1 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 3 -1.0</_>
     <_>10 8 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 4 7 -1.0</_>
     <_>17 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 3 -1.0</_>
     <_>9 5 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 10 4 -1.0</_>
     <_>14 1 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 3 -1.0</_>
     <_>8 3 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 4 -1.0</_>
     <_>9 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.0</_>
     <_>7 2 1 1 2.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 16 -1.0</_>
     <_>3 10 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 6 8 -1.0</_>
     <_>11 15 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 12 4 -1.0</_>
     <_>6 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 5 2 -1.0</_>
     <_>14 14 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 5 2 -1.0</_>
     <_>9 16 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 4 8 -1.0</_>
     <_>15 15 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 15 -1.0</_>
     <_>2 1 1 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 18 3 -1.0</_>
     <_>9 3 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 6 -1.0</_>
     <_>2 3 3 3 2.0</_>
     <_>5 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 14 12 -1.0</_>
     <_>0 7 7 6 2.0</_>
     <_>7 13 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 3 -1.0</_>
     <_>0 2 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 4 -1.0</_>
     <_>10 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 9 15 -1.0</_>
     <_>10 2 3 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 8 6 -1.0</_>
     <_>0 14 4 3 2.0</_>
     <_>4 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 11 -1.0</_>
     <_>9 8 5 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 2 -1.0</_>
     <_>10 11 1 1 2.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 12 -1.0</_>
     <_>3 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 10 14 -1.0</_>
     <_>7 6 5 7 2.0</_>
     <_>12 13 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 8 6 -1.0</_>
     <_>7 13 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 18 6 -1.0</_>
     <_>7 12 6 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 3 -1.0</_>
     <_>7 13 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 12 3 -1.0</_>
     <_>6 14 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 4 -1.0</_>
     <_>11 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 6 8 -1.0</_>
     <_>14 6 3 4 2.0</_>
     <_>17 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 12 8 -1.0</_>
     <_>9 6 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 19 12 1 -1.0</_>
     <_>10 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 15 12 -1.0</_>
     <_>2 5 15 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 5 4 -1.0</_>
     <_>15 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 19 4 1 -1.0</_>
     <_>13 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 1 3 -1.0</_>
     <_>2 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 5 4 -1.0</_>
     <_>11 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 14 4 -1.0</_>
     <_>5 1 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 15 -1.0</_>
     <_>2 10 4 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 10 -1.0</_>
     <_>0 2 1 5 2.0</_>
     <_>1 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 16 4 -1.0</_>
     <_>10 3 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 10 4 -1.0</_>
     <_>8 15 5 2 2.0</_>
     <_>13 17 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 13 -1.0</_>
     <_>16 4 2 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 3 -1.0</_>
     <_>9 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 18 -1.0</_>
     <_>5 8 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 8 5 -1.0</_>
     <_>7 14 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 7 -1.0</_>
     <_>10 6 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 6 -1.0</_>
     <_>12 7 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 5 3 -1.0</_>
     <_>6 18 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 4 -1.0</_>
     <_>3 7 4 2 2.0</_>
     <_>7 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 3 -1.0</_>
     <_>0 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 10 -1.0</_>
     <_>1 9 1 5 2.0</_>
     <_>2 14 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 1 -1.0</_>
     <_>7 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 4 3 -1.0</_>
     <_>10 14 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 12 -1.0</_>
     <_>12 11 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 6 -1.0</_>
     <_>9 10 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 3 -1.0</_>
     <_>0 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 7 6 -1.0</_>
     <_>5 5 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 1 3 -1.0</_>
     <_>5 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 3 -1.0</_>
     <_>10 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 8 8 -1.0</_>
     <_>5 14 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 6 1 -1.0</_>
     <_>16 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 3 3 -1.0</_>
     <_>14 8 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 12 -1.0</_>
     <_>0 4 20 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 16 -1.0</_>
     <_>19 5 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 8 1 -1.0</_>
     <_>10 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 8 12 -1.0</_>
     <_>7 11 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 2 -1.0</_>
     <_>7 8 3 1 2.0</_>
     <_>10 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 16 -1.0</_>
     <_>1 4 6 8 2.0</_>
     <_>7 12 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 6 4 -1.0</_>
     <_>0 15 3 2 2.0</_>
     <_>3 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 5 10 -1.0</_>
     <_>3 12 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 1 3 -1.0</_>
     <_>16 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 6 -1.0</_>
     <_>8 7 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 2 -1.0</_>
     <_>2 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 6 -1.0</_>
     <_>4 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>5 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 3 3 -1.0</_>
     <_>14 3 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 4 -1.0</_>
     <_>4 6 1 2 2.0</_>
     <_>5 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 8 4 -1.0</_>
     <_>7 1 4 2 2.0</_>
     <_>11 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 2 -1.0</_>
     <_>7 5 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 6 -1.0</_>
     <_>4 7 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 3 -1.0</_>
     <_>8 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 10 3 -1.0</_>
     <_>2 14 10 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 3 -1.0</_>
     <_>7 11 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 3 1 -1.0</_>
     <_>17 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 8 -1.0</_>
     <_>6 4 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 8 1 3 -1.0</_>
     <_>19 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 10 2 -1.0</_>
     <_>5 6 5 1 2.0</_>
     <_>10 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 3 3 -1.0</_>
     <_>16 4 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 1 -1.0</_>
     <_>12 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 20 -1.0</_>
     <_>6 10 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>5 1 1 1 2.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 17 4 -1.0</_>
     <_>1 10 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 2 -1.0</_>
     <_>1 2 4 1 2.0</_>
     <_>5 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 13 -1.0</_>
     <_>5 3 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 9 9 -1.0</_>
     <_>8 13 9 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 10 -1.0</_>
     <_>5 4 5 5 2.0</_>
     <_>10 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 4 -1.0</_>
     <_>10 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 12 -1.0</_>
     <_>5 9 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 12 -1.0</_>
     <_>7 1 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 15 3 -1.0</_>
     <_>9 0 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 19 9 -1.0</_>
     <_>0 11 19 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 2 -1.0</_>
     <_>4 1 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 12 2 -1.0</_>
     <_>7 18 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 18 -1.0</_>
     <_>1 9 12 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 12 2 -1.0</_>
     <_>2 18 6 1 2.0</_>
     <_>8 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 4 -1.0</_>
     <_>5 3 1 2 2.0</_>
     <_>6 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 5 -1.0</_>
     <_>12 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 10 -1.0</_>
     <_>9 11 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 16 -1.0</_>
     <_>11 0 9 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 4 -1.0</_>
     <_>4 5 4 2 2.0</_>
     <_>8 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 1 -1.0</_>
     <_>16 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 6 -1.0</_>
     <_>10 4 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 3 -1.0</_>
     <_>16 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 3 3 -1.0</_>
     <_>15 13 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 2 4 -1.0</_>
     <_>1 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 17 -1.0</_>
     <_>6 0 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 2 -1.0</_>
     <_>11 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 3 -1.0</_>
     <_>8 15 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 16 -1.0</_>
     <_>0 7 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 16 4 -1.0</_>
     <_>0 14 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 3 4 -1.0</_>
     <_>4 16 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 4 2 -1.0</_>
     <_>1 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 1 2 -1.0</_>
     <_>3 17 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 2 1 -1.0</_>
     <_>4 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 8 5 -1.0</_>
     <_>14 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>4 1 1 1 2.0</_>
     <_>5 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 6 -1.0</_>
     <_>8 2 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 10 -1.0</_>
     <_>5 4 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 4 -1.0</_>
     <_>12 10 2 2 2.0</_>
     <_>14 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 5 -1.0</_>
     <_>6 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 2 -1.0</_>
     <_>11 2 1 1 2.0</_>
     <_>12 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 4 -1.0</_>
     <_>10 1 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 12 18 -1.0</_>
     <_>9 8 4 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 6 4 -1.0</_>
     <_>11 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 4 -1.0</_>
     <_>13 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 9 -1.0</_>
     <_>9 10 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 19 -1.0</_>
     <_>10 0 8 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 6 -1.0</_>
     <_>6 2 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 20 4 -1.0</_>
     <_>0 8 10 2 2.0</_>
     <_>10 10 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 8 -1.0</_>
     <_>18 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 20 -1.0</_>
     <_>0 5 10 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 1 -1.0</_>
     <_>9 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 5 -1.0</_>
     <_>13 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 3 -1.0</_>
     <_>15 9 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 8 -1.0</_>
     <_>19 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 9 9 -1.0</_>
     <_>6 5 3 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 16 2 -1.0</_>
     <_>3 17 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 3 2 -1.0</_>
     <_>18 12 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 2 4 -1.0</_>
     <_>13 3 1 2 2.0</_>
     <_>14 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 1 -1.0</_>
     <_>6 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 18 6 -1.0</_>
     <_>2 7 9 3 2.0</_>
     <_>11 10 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 3 -1.0</_>
     <_>9 6 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 6 -1.0</_>
     <_>11 3 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 1 4 -1.0</_>
     <_>14 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 3 -1.0</_>
     <_>9 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 5 4 -1.0</_>
     <_>5 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 10 12 -1.0</_>
     <_>10 11 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1.0</_>
     <_>8 1 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 8 9 -1.0</_>
     <_>13 4 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 3 -1.0</_>
     <_>5 6 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 8 8 -1.0</_>
     <_>12 8 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 3 6 -1.0</_>
     <_>16 14 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 18 8 -1.0</_>
     <_>2 8 18 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 3 3 -1.0</_>
     <_>10 17 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 4 -1.0</_>
     <_>6 7 2 2 2.0</_>
     <_>8 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 15 2 -1.0</_>
     <_>2 5 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 17 2 -1.0</_>
     <_>3 5 17 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 2 -1.0</_>
     <_>3 8 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 15 12 -1.0</_>
     <_>2 7 15 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 17 -1.0</_>
     <_>16 1 2 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 3 -1.0</_>
     <_>15 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 3 -1.0</_>
     <_>8 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 17 3 -1.0</_>
     <_>1 1 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 17 3 -1.0</_>
     <_>1 2 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 2 -1.0</_>
     <_>14 0 1 1 2.0</_>
     <_>15 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 3 -1.0</_>
     <_>3 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 9 -1.0</_>
     <_>8 12 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 18 5 -1.0</_>
     <_>9 15 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 3 -1.0</_>
     <_>8 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 9 18 -1.0</_>
     <_>5 7 3 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 9 -1.0</_>
     <_>6 1 2 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 6 -1.0</_>
     <_>3 7 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 3 7 -1.0</_>
     <_>2 13 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 5 -1.0</_>
     <_>4 4 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 1 2 -1.0</_>
     <_>10 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 8 2 -1.0</_>
     <_>3 13 4 1 2.0</_>
     <_>7 14 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 14 6 -1.0</_>
     <_>3 15 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 9 14 -1.0</_>
     <_>10 5 3 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 3 2 -1.0</_>
     <_>12 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 2 3 -1.0</_>
     <_>15 3 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 3 -1.0</_>
     <_>10 12 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 9 -1.0</_>
     <_>8 3 2 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 18 4 -1.0</_>
     <_>8 3 6 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 3 -1.0</_>
     <_>8 12 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 12 -1.0</_>
     <_>5 9 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 5 12 -1.0</_>
     <_>7 10 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 1 3 -1.0</_>
     <_>4 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 16 7 -1.0</_>
     <_>12 12 8 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 14 -1.0</_>
     <_>0 6 1 7 2.0</_>
     <_>1 13 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 16 -1.0</_>
     <_>6 11 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 3 -1.0</_>
     <_>8 14 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 6 -1.0</_>
     <_>10 4 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 4 4 -1.0</_>
     <_>11 14 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 5 2 -1.0</_>
     <_>13 14 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 6 -1.0</_>
     <_>6 6 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 15 7 -1.0</_>
     <_>6 8 5 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 8 -1.0</_>
     <_>9 8 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 9 -1.0</_>
     <_>1 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 1 3 -1.0</_>
     <_>11 17 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 2 4 -1.0</_>
     <_>17 11 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 9 -1.0</_>
     <_>4 8 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 15 9 -1.0</_>
     <_>10 1 5 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 3 -1.0</_>
     <_>7 2 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 6 -1.0</_>
     <_>8 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 10 6 -1.0</_>
     <_>15 13 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 18 -1.0</_>
     <_>8 0 2 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 3 3 -1.0</_>
     <_>10 18 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 3 1 -1.0</_>
     <_>4 19 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 15 3 4 -1.0</_>
     <_>17 15 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 4 -1.0</_>
     <_>8 6 1 2 2.0</_>
     <_>9 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 16 10 -1.0</_>
     <_>0 3 8 5 2.0</_>
     <_>8 8 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 5 10 -1.0</_>
     <_>15 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 13 10 -1.0</_>
     <_>3 13 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 10 -1.0</_>
     <_>13 1 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 10 16 -1.0</_>
     <_>13 2 5 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 2 2 -1.0</_>
     <_>12 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 6 2 -1.0</_>
     <_>11 18 3 1 2.0</_>
     <_>14 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 4 10 -1.0</_>
     <_>14 10 2 5 2.0</_>
     <_>16 15 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 3 4 -1.0</_>
     <_>7 15 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 15 -1.0</_>
     <_>3 6 10 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 5 8 -1.0</_>
     <_>15 16 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 3 -1.0</_>
     <_>0 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 20 -1.0</_>
     <_>6 0 7 10 2.0</_>
     <_>13 10 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 12 3 -1.0</_>
     <_>10 16 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 4 -1.0</_>
     <_>9 0 5 2 2.0</_>
     <_>14 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 17 16 -1.0</_>
     <_>1 4 17 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 1 -1.0</_>
     <_>2 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 2 -1.0</_>
     <_>8 9 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 12 -1.0</_>
     <_>11 6 1 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 9 -1.0</_>
     <_>8 14 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 6 -1.0</_>
     <_>10 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 6 4 -1.0</_>
     <_>4 16 3 2 2.0</_>
     <_>7 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 9 -1.0</_>
     <_>10 11 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 2 3 -1.0</_>
     <_>3 15 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 3 -1.0</_>
     <_>0 1 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 16 1 -1.0</_>
     <_>12 16 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 3 1 -1.0</_>
     <_>11 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>8 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 2 -1.0</_>
     <_>12 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>0 3 1 1 2.0</_>
     <_>1 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 6 5 -1.0</_>
     <_>15 12 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 16 1 -1.0</_>
     <_>7 19 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 4 3 -1.0</_>
     <_>8 16 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 3 2 -1.0</_>
     <_>8 16 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 2 11 -1.0</_>
     <_>16 9 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 11 -1.0</_>
     <_>10 6 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 4 6 -1.0</_>
     <_>11 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 7 4 -1.0</_>
     <_>7 12 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 6 2 -1.0</_>
     <_>9 15 3 1 2.0</_>
     <_>12 16 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 12 -1.0</_>
     <_>10 11 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 5 -1.0</_>
     <_>9 12 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 3 -1.0</_>
     <_>6 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 13 6 -1.0</_>
     <_>6 13 13 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 17 -1.0</_>
     <_>2 0 4 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 15 -1.0</_>
     <_>5 6 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 1 3 -1.0</_>
     <_>18 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 8 -1.0</_>
     <_>17 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 2 -1.0</_>
     <_>6 8 1 1 2.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 16 3 -1.0</_>
     <_>3 18 16 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 6 -1.0</_>
     <_>13 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 3 -1.0</_>
     <_>10 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 2 2 -1.0</_>
     <_>3 18 1 1 2.0</_>
     <_>4 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 2 2 -1.0</_>
     <_>2 17 1 1 2.0</_>
     <_>3 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 10 13 -1.0</_>
     <_>13 1 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>9 8 1 1 2.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 9 9 -1.0</_>
     <_>11 5 3 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 8 10 -1.0</_>
     <_>10 15 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 5 -1.0</_>
     <_>8 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 16 -1.0</_>
     <_>12 9 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 2 -1.0</_>
     <_>7 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 9 -1.0</_>
     <_>8 4 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 6 8 -1.0</_>
     <_>11 5 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 6 -1.0</_>
     <_>6 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 3 3 -1.0</_>
     <_>4 13 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 15 16 -1.0</_>
     <_>2 9 15 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 9 -1.0</_>
     <_>3 5 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 3 -1.0</_>
     <_>9 8 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 3 -1.0</_>
     <_>11 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 12 -1.0</_>
     <_>7 7 12 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 5 2 -1.0</_>
     <_>5 15 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 1 -1.0</_>
     <_>8 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 8 2 -1.0</_>
     <_>3 16 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 4 4 -1.0</_>
     <_>11 16 2 2 2.0</_>
     <_>13 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 8 -1.0</_>
     <_>0 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 9 15 -1.0</_>
     <_>9 9 9 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 12 11 -1.0</_>
     <_>12 1 4 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 1 4 -1.0</_>
     <_>16 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 3 -1.0</_>
     <_>4 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 5 -1.0</_>
     <_>10 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 17 -1.0</_>
     <_>10 0 5 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 8 -1.0</_>
     <_>10 5 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 12 5 -1.0</_>
     <_>10 10 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 10 8 -1.0</_>
     <_>5 2 5 4 2.0</_>
     <_>10 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 3 3 -1.0</_>
     <_>10 17 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 10 9 -1.0</_>
     <_>12 2 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 3 17 -1.0</_>
     <_>4 1 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 3 5 -1.0</_>
     <_>11 15 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 5 3 -1.0</_>
     <_>7 13 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 5 -1.0</_>
     <_>16 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 9 -1.0</_>
     <_>1 8 10 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 12 6 -1.0</_>
     <_>14 13 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 16 -1.0</_>
     <_>2 2 2 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 1 -1.0</_>
     <_>15 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 5 3 -1.0</_>
     <_>0 5 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 6 -1.0</_>
     <_>7 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 15 2 -1.0</_>
     <_>3 9 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 5 9 -1.0</_>
     <_>9 9 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 11 4 -1.0</_>
     <_>0 6 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 1 -1.0</_>
     <_>10 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 13 6 -1.0</_>
     <_>0 17 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 4 3 -1.0</_>
     <_>6 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 2 -1.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 13 2 2 -1.0</_>
     <_>17 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 11 4 -1.0</_>
     <_>1 8 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 6 -1.0</_>
     <_>11 8 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 2 2 -1.0</_>
     <_>14 12 1 1 2.0</_>
     <_>15 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 2 -1.0</_>
     <_>7 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 17 -1.0</_>
     <_>6 0 5 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 6 5 -1.0</_>
     <_>13 6 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 10 -1.0</_>
     <_>6 4 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 3 6 -1.0</_>
     <_>16 11 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 1 -1.0</_>
     <_>10 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 11 -1.0</_>
     <_>5 0 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 6 -1.0</_>
     <_>7 2 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 1 3 -1.0</_>
     <_>2 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 8 2 -1.0</_>
     <_>3 18 4 1 2.0</_>
     <_>7 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 18 4 -1.0</_>
     <_>0 13 9 2 2.0</_>
     <_>9 15 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 12 4 -1.0</_>
     <_>6 9 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 8 6 -1.0</_>
     <_>13 9 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 4 -1.0</_>
     <_>13 4 1 2 2.0</_>
     <_>14 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 19 -1.0</_>
     <_>14 1 4 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 10 -1.0</_>
     <_>0 15 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 6 -1.0</_>
     <_>18 4 1 3 2.0</_>
     <_>19 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 15 1 -1.0</_>
     <_>6 12 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 8 14 -1.0</_>
     <_>8 2 4 7 2.0</_>
     <_>12 9 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 6 -1.0</_>
     <_>5 8 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 15 9 -1.0</_>
     <_>6 8 5 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 12 -1.0</_>
     <_>4 4 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 10 14 -1.0</_>
     <_>5 8 10 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 13 2 -1.0</_>
     <_>6 7 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 10 16 -1.0</_>
     <_>7 7 10 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 12 -1.0</_>
     <_>7 0 7 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 6 -1.0</_>
     <_>13 8 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 8 3 -1.0</_>
     <_>15 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 12 10 -1.0</_>
     <_>5 6 6 5 2.0</_>
     <_>11 11 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 2 -1.0</_>
     <_>2 10 1 1 2.0</_>
     <_>3 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 18 -1.0</_>
     <_>19 7 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 4 -1.0</_>
     <_>2 5 3 2 2.0</_>
     <_>5 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 3 -1.0</_>
     <_>2 2 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 3 -1.0</_>
     <_>1 1 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 18 11 -1.0</_>
     <_>9 4 9 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 4 8 -1.0</_>
     <_>14 1 2 4 2.0</_>
     <_>16 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 2 -1.0</_>
     <_>12 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 1 3 -1.0</_>
     <_>16 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 18 8 -1.0</_>
     <_>1 10 9 4 2.0</_>
     <_>10 14 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 7 12 -1.0</_>
     <_>12 3 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 8 7 -1.0</_>
     <_>6 8 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 1 -1.0</_>
     <_>3 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 1 -1.0</_>
     <_>14 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 3 -1.0</_>
     <_>3 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 4 2 -1.0</_>
     <_>8 14 2 1 2.0</_>
     <_>10 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 4 6 -1.0</_>
     <_>3 14 2 3 2.0</_>
     <_>5 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 14 -1.0</_>
     <_>9 0 2 7 2.0</_>
     <_>11 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 3 16 -1.0</_>
     <_>17 5 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 5 -1.0</_>
     <_>6 2 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 2 -1.0</_>
     <_>8 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 18 -1.0</_>
     <_>8 9 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 1 -1.0</_>
     <_>6 10 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 14 7 -1.0</_>
     <_>7 13 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 8 4 -1.0</_>
     <_>8 11 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 4 -1.0</_>
     <_>8 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 7 3 -1.0</_>
     <_>13 1 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 16 -1.0</_>
     <_>0 2 2 8 2.0</_>
     <_>2 10 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1.0</_>
     <_>12 0 1 4 2.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 4 -1.0</_>
     <_>1 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 8 -1.0</_>
     <_>6 8 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 6 -1.0</_>
     <_>7 13 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 17 2 3 -1.0</_>
     <_>18 18 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 8 -1.0</_>
     <_>2 1 2 4 2.0</_>
     <_>4 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 4 2 -1.0</_>
     <_>3 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 5 3 -1.0</_>
     <_>0 13 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 10 -1.0</_>
     <_>1 4 3 5 2.0</_>
     <_>4 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 6 -1.0</_>
     <_>4 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 5 -1.0</_>
     <_>9 4 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 19 15 1 -1.0</_>
     <_>9 19 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 6 -1.0</_>
     <_>5 6 3 3 2.0</_>
     <_>8 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 2 -1.0</_>
     <_>8 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 16 12 -1.0</_>
     <_>5 7 8 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 3 7 -1.0</_>
     <_>18 12 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 6 -1.0</_>
     <_>12 2 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 8 4 -1.0</_>
     <_>11 5 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 20 -1.0</_>
     <_>8 10 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 3 1 -1.0</_>
     <_>13 18 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 3 -1.0</_>
     <_>7 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 4 -1.0</_>
     <_>8 7 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 12 -1.0</_>
     <_>14 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 7 16 -1.0</_>
     <_>1 8 7 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 8 15 -1.0</_>
     <_>9 10 8 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 6 2 -1.0</_>
     <_>6 14 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 3 -1.0</_>
     <_>1 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 8 -1.0</_>
     <_>5 4 5 4 2.0</_>
     <_>10 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 14 -1.0</_>
     <_>10 3 10 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 12 3 -1.0</_>
     <_>2 10 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 6 3 -1.0</_>
     <_>13 4 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 4 -1.0</_>
     <_>10 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 2 -1.0</_>
     <_>4 1 2 1 2.0</_>
     <_>6 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 2 2 -1.0</_>
     <_>10 17 1 1 2.0</_>
     <_>11 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 8 -1.0</_>
     <_>2 1 3 4 2.0</_>
     <_>5 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 1 -1.0</_>
     <_>16 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 2 -1.0</_>
     <_>0 0 9 1 2.0</_>
     <_>9 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 16 -1.0</_>
     <_>15 7 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 18 4 -1.0</_>
     <_>2 12 9 2 2.0</_>
     <_>11 14 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 4 -1.0</_>
     <_>4 3 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 4 12 -1.0</_>
     <_>15 3 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 5 -1.0</_>
     <_>13 1 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 3 -1.0</_>
     <_>6 2 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 14 4 -1.0</_>
     <_>1 7 7 2 2.0</_>
     <_>8 9 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 8 -1.0</_>
     <_>3 7 5 4 2.0</_>
     <_>8 11 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 8 -1.0</_>
     <_>9 15 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 4 -1.0</_>
     <_>5 7 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 12 -1.0</_>
     <_>8 8 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 19 12 -1.0</_>
     <_>0 6 19 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 2 -1.0</_>
     <_>16 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 5 -1.0</_>
     <_>9 5 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 3 1 -1.0</_>
     <_>12 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 6 -1.0</_>
     <_>6 8 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 8 9 -1.0</_>
     <_>12 6 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 16 -1.0</_>
     <_>6 0 8 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 4 -1.0</_>
     <_>11 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 10 2 -1.0</_>
     <_>5 18 5 1 2.0</_>
     <_>10 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 1 3 -1.0</_>
     <_>18 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 12 -1.0</_>
     <_>1 8 5 6 2.0</_>
     <_>6 14 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 4 16 -1.0</_>
     <_>13 4 2 8 2.0</_>
     <_>15 12 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 1 -1.0</_>
     <_>14 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 18 4 -1.0</_>
     <_>0 2 9 2 2.0</_>
     <_>9 4 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 4 -1.0</_>
     <_>5 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 16 4 -1.0</_>
     <_>11 9 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 8 -1.0</_>
     <_>6 13 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 6 4 -1.0</_>
     <_>12 16 3 2 2.0</_>
     <_>15 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 3 6 -1.0</_>
     <_>13 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 1 3 -1.0</_>
     <_>11 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 6 9 -1.0</_>
     <_>13 6 2 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 12 7 -1.0</_>
     <_>9 4 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 8 -1.0</_>
     <_>4 0 3 4 2.0</_>
     <_>7 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 8 7 -1.0</_>
     <_>13 0 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 5 2 -1.0</_>
     <_>11 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 4 -1.0</_>
     <_>6 6 4 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 6 1 -1.0</_>
     <_>12 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 15 6 -1.0</_>
     <_>9 1 5 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 4 -1.0</_>
     <_>8 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 3 10 -1.0</_>
     <_>14 14 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 4 4 -1.0</_>
     <_>14 16 2 2 2.0</_>
     <_>16 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1.0</_>
     <_>7 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 8 9 -1.0</_>
     <_>3 11 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 6 3 -1.0</_>
     <_>15 9 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 2 -1.0</_>
     <_>11 6 2 1 2.0</_>
     <_>13 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 14 -1.0</_>
     <_>12 11 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 7 -1.0</_>
     <_>4 12 4 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 15 -1.0</_>
     <_>9 5 3 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 10 4 -1.0</_>
     <_>6 16 5 2 2.0</_>
     <_>11 18 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 2 -1.0</_>
     <_>5 6 2 1 2.0</_>
     <_>7 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 4 -1.0</_>
     <_>9 14 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 5 2 -1.0</_>
     <_>14 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 3 4 -1.0</_>
     <_>15 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 8 12 -1.0</_>
     <_>7 14 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 15 3 -1.0</_>
     <_>4 3 15 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 1 -1.0</_>
     <_>8 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 5 -1.0</_>
     <_>1 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 4 12 -1.0</_>
     <_>11 3 2 6 2.0</_>
     <_>13 9 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 10 -1.0</_>
     <_>11 6 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 6 -1.0</_>
     <_>7 7 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 7 3 -1.0</_>
     <_>5 6 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 16 2 -1.0</_>
     <_>2 5 8 1 2.0</_>
     <_>10 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 1 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 3 3 -1.0</_>
     <_>6 18 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 4 6 -1.0</_>
     <_>4 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 11 -1.0</_>
     <_>8 1 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 1 8 -1.0</_>
     <_>11 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>12 0 1 1 2.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 6 -1.0</_>
     <_>3 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 8 1 -1.0</_>
     <_>4 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 2 -1.0</_>
     <_>0 8 4 1 2.0</_>
     <_>4 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 10 -1.0</_>
     <_>1 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 2 -1.0</_>
     <_>7 12 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 2 12 -1.0</_>
     <_>13 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 5 9 -1.0</_>
     <_>5 7 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 12 -1.0</_>
     <_>4 7 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 14 -1.0</_>
     <_>4 8 12 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 8 2 -1.0</_>
     <_>9 15 4 1 2.0</_>
     <_>13 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 12 16 -1.0</_>
     <_>7 0 6 8 2.0</_>
     <_>13 8 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 6 -1.0</_>
     <_>6 1 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 3 -1.0</_>
     <_>9 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 2 -1.0</_>
     <_>0 7 1 1 2.0</_>
     <_>1 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 14 3 -1.0</_>
     <_>6 13 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 20 -1.0</_>
     <_>4 0 1 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 6 -1.0</_>
     <_>12 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 7 -1.0</_>
     <_>13 8 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 3 1 -1.0</_>
     <_>15 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 4 -1.0</_>
     <_>8 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 13 -1.0</_>
     <_>8 5 6 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 2 2 -1.0</_>
     <_>12 18 1 1 2.0</_>
     <_>13 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 2 -1.0</_>
     <_>0 8 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 6 -1.0</_>
     <_>8 8 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 3 1 -1.0</_>
     <_>7 16 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 1 3 -1.0</_>
     <_>9 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 4 8 -1.0</_>
     <_>14 4 2 4 2.0</_>
     <_>16 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 1 2 -1.0</_>
     <_>10 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 9 -1.0</_>
     <_>10 12 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 6 -1.0</_>
     <_>0 10 3 3 2.0</_>
     <_>3 13 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 1 16 -1.0</_>
     <_>16 10 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 2 -1.0</_>
     <_>18 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 8 9 -1.0</_>
     <_>14 6 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 12 -1.0</_>
     <_>11 4 1 6 2.0</_>
     <_>12 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 2 3 -1.0</_>
     <_>15 17 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 16 2 -1.0</_>
     <_>3 18 8 1 2.0</_>
     <_>11 19 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 3 1 -1.0</_>
     <_>13 17 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 4 2 -1.0</_>
     <_>11 17 2 1 2.0</_>
     <_>13 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 4 -1.0</_>
     <_>7 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 6 -1.0</_>
     <_>9 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 8 4 -1.0</_>
     <_>9 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 3 -1.0</_>
     <_>14 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 13 4 -1.0</_>
     <_>5 3 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 7 -1.0</_>
     <_>8 5 3 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 10 8 -1.0</_>
     <_>6 4 5 4 2.0</_>
     <_>11 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 4 3 -1.0</_>
     <_>12 13 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 15 -1.0</_>
     <_>9 7 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 12 -1.0</_>
     <_>6 6 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 4 2 -1.0</_>
     <_>16 8 2 1 2.0</_>
     <_>18 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 4 -1.0</_>
     <_>4 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 3 3 -1.0</_>
     <_>14 14 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 5 10 -1.0</_>
     <_>0 15 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 9 -1.0</_>
     <_>2 10 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 7 -1.0</_>
     <_>7 2 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 2 -1.0</_>
     <_>2 7 2 1 2.0</_>
     <_>4 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 8 -1.0</_>
     <_>6 13 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 16 -1.0</_>
     <_>0 10 8 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 15 6 -1.0</_>
     <_>8 7 5 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 20 -1.0</_>
     <_>2 0 7 10 2.0</_>
     <_>9 10 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 4 2 -1.0</_>
     <_>10 15 2 1 2.0</_>
     <_>12 16 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 5 8 -1.0</_>
     <_>8 13 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 10 -1.0</_>
     <_>12 13 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 17 3 2 -1.0</_>
     <_>16 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 9 6 -1.0</_>
     <_>4 15 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 8 -1.0</_>
     <_>6 9 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 8 -1.0</_>
     <_>11 1 2 4 2.0</_>
     <_>13 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 11 -1.0</_>
     <_>6 2 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 4 3 -1.0</_>
     <_>15 16 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 2 -1.0</_>
     <_>17 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 14 9 -1.0</_>
     <_>12 7 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 3 -1.0</_>
     <_>3 11 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 16 15 -1.0</_>
     <_>12 4 8 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 6 5 -1.0</_>
     <_>14 5 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 14 3 -1.0</_>
     <_>1 18 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 1 -1.0</_>
     <_>5 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 2 4 -1.0</_>
     <_>17 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 1 -1.0</_>
     <_>7 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 14 4 -1.0</_>
     <_>9 2 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 1 3 -1.0</_>
     <_>3 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 4 4 -1.0</_>
     <_>12 4 2 2 2.0</_>
     <_>14 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 11 9 -1.0</_>
     <_>4 9 11 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 2 -1.0</_>
     <_>12 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 3 -1.0</_>
     <_>3 4 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 4 -1.0</_>
     <_>5 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 1 12 -1.0</_>
     <_>14 12 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 16 6 -1.0</_>
     <_>1 11 8 3 2.0</_>
     <_>9 14 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 4 -1.0</_>
     <_>7 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 20 -1.0</_>
     <_>4 0 1 10 2.0</_>
     <_>5 10 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 12 -1.0</_>
     <_>1 7 6 6 2.0</_>
     <_>7 13 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 20 -1.0</_>
     <_>8 10 12 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 2 2 -1.0</_>
     <_>14 9 1 1 2.0</_>
     <_>15 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 4 9 -1.0</_>
     <_>14 12 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 4 -1.0</_>
     <_>0 9 3 2 2.0</_>
     <_>3 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 12 3 -1.0</_>
     <_>2 18 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 3 -1.0</_>
     <_>1 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 6 -1.0</_>
     <_>9 3 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 1 4 -1.0</_>
     <_>16 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 8 -1.0</_>
     <_>11 10 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 2 17 -1.0</_>
     <_>18 0 1 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 3 3 -1.0</_>
     <_>16 10 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 8 -1.0</_>
     <_>4 1 1 4 2.0</_>
     <_>5 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 14 6 -1.0</_>
     <_>1 1 7 3 2.0</_>
     <_>8 4 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 9 3 -1.0</_>
     <_>6 8 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 9 -1.0</_>
     <_>8 10 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 10 -1.0</_>
     <_>9 8 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 3 -1.0</_>
     <_>15 13 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 10 6 -1.0</_>
     <_>8 1 5 3 2.0</_>
     <_>13 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 8 -1.0</_>
     <_>4 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 6 -1.0</_>
     <_>2 11 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 19 15 -1.0</_>
     <_>0 10 19 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 20 -1.0</_>
     <_>12 0 2 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 3 2 -1.0</_>
     <_>1 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 16 -1.0</_>
     <_>2 0 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 7 14 -1.0</_>
     <_>13 7 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 1 3 -1.0</_>
     <_>16 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 15 -1.0</_>
     <_>10 8 2 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 6 -1.0</_>
     <_>2 2 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 12 7 -1.0</_>
     <_>10 7 4 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 1 8 -1.0</_>
     <_>1 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 14 -1.0</_>
     <_>0 7 18 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 1 4 -1.0</_>
     <_>17 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 10 -1.0</_>
     <_>10 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 10 4 -1.0</_>
     <_>12 5 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 4 6 -1.0</_>
     <_>15 14 2 3 2.0</_>
     <_>17 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 6 6 -1.0</_>
     <_>9 16 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 12 13 -1.0</_>
     <_>13 7 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 17 -1.0</_>
     <_>12 0 1 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 10 -1.0</_>
     <_>9 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 12 4 -1.0</_>
     <_>7 2 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>8 2 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 3 -1.0</_>
     <_>3 4 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 3 -1.0</_>
     <_>4 2 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 6 -1.0</_>
     <_>2 3 18 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 12 -1.0</_>
     <_>15 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 2 12 -1.0</_>
     <_>16 11 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 15 -1.0</_>
     <_>5 5 12 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 12 -1.0</_>
     <_>7 11 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 5 6 -1.0</_>
     <_>11 12 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 8 4 -1.0</_>
     <_>11 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 10 -1.0</_>
     <_>5 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 10 12 -1.0</_>
     <_>6 0 5 6 2.0</_>
     <_>11 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 7 8 -1.0</_>
     <_>11 7 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 14 -1.0</_>
     <_>19 2 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 8 2 -1.0</_>
     <_>10 11 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 16 4 -1.0</_>
     <_>2 2 8 2 2.0</_>
     <_>10 4 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 14 -1.0</_>
     <_>11 12 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 13 -1.0</_>
     <_>3 1 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 3 3 -1.0</_>
     <_>2 16 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 10 -1.0</_>
     <_>18 2 1 5 2.0</_>
     <_>19 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 14 -1.0</_>
     <_>0 1 2 7 2.0</_>
     <_>2 8 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 17 12 -1.0</_>
     <_>2 6 17 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 4 -1.0</_>
     <_>9 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 12 -1.0</_>
     <_>7 1 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 4 3 -1.0</_>
     <_>7 16 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 14 4 -1.0</_>
     <_>3 12 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 18 12 -1.0</_>
     <_>8 6 6 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 4 -1.0</_>
     <_>5 12 2 2 2.0</_>
     <_>7 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 10 4 -1.0</_>
     <_>9 9 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 12 -1.0</_>
     <_>6 4 5 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 9 -1.0</_>
     <_>12 3 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 9 -1.0</_>
     <_>12 8 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 6 -1.0</_>
     <_>10 9 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 2 3 -1.0</_>
     <_>12 16 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 17 6 -1.0</_>
     <_>1 14 17 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 3 -1.0</_>
     <_>6 1 5 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 19 8 1 -1.0</_>
     <_>4 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 8 -1.0</_>
     <_>19 12 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 7 -1.0</_>
     <_>6 13 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 12 14 -1.0</_>
     <_>3 9 12 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 15 15 -1.0</_>
     <_>7 6 5 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 6 -1.0</_>
     <_>4 2 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 5 18 -1.0</_>
     <_>13 7 5 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 2 -1.0</_>
     <_>2 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 4 -1.0</_>
     <_>9 11 1 2 2.0</_>
     <_>10 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 8 -1.0</_>
     <_>12 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 2 -1.0</_>
     <_>12 8 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 16 -1.0</_>
     <_>0 0 10 8 2.0</_>
     <_>10 8 10 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 4 6 -1.0</_>
     <_>13 5 2 3 2.0</_>
     <_>15 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 15 6 -1.0</_>
     <_>6 5 5 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 15 9 -1.0</_>
     <_>8 13 5 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 16 15 -1.0</_>
     <_>0 8 16 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 9 -1.0</_>
     <_>8 5 2 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 4 4 -1.0</_>
     <_>11 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 4 -1.0</_>
     <_>1 0 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>10 12 1 1 2.0</_>
     <_>11 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 6 -1.0</_>
     <_>2 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 6 6 -1.0</_>
     <_>4 14 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 2 -1.0</_>
     <_>5 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 8 2 -1.0</_>
     <_>10 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 8 3 -1.0</_>
     <_>9 12 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 4 2 -1.0</_>
     <_>14 1 2 1 2.0</_>
     <_>16 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 2 -1.0</_>
     <_>15 1 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 18 12 -1.0</_>
     <_>6 12 6 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 10 2 -1.0</_>
     <_>6 15 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 14 -1.0</_>
     <_>5 3 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 6 -1.0</_>
     <_>6 2 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 20 -1.0</_>
     <_>15 0 1 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 11 -1.0</_>
     <_>13 9 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 2 -1.0</_>
     <_>14 5 1 1 2.0</_>
     <_>15 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 5 4 -1.0</_>
     <_>11 14 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 15 -1.0</_>
     <_>6 6 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 3 -1.0</_>
     <_>10 9 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 15 6 -1.0</_>
     <_>3 13 15 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 11 4 -1.0</_>
     <_>3 2 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 6 -1.0</_>
     <_>1 3 16 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 1 -1.0</_>
     <_>4 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 12 3 -1.0</_>
     <_>13 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 16 3 -1.0</_>
     <_>8 5 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 2 -1.0</_>
     <_>10 11 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 10 -1.0</_>
     <_>11 0 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 9 4 -1.0</_>
     <_>10 8 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 16 8 -1.0</_>
     <_>3 9 16 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 9 12 -1.0</_>
     <_>7 8 9 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 12 -1.0</_>
     <_>7 12 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 6 13 -1.0</_>
     <_>14 1 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 18 -1.0</_>
     <_>7 9 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 1 -1.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 10 6 -1.0</_>
     <_>6 1 5 3 2.0</_>
     <_>11 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 10 6 -1.0</_>
     <_>5 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 3 10 -1.0</_>
     <_>16 2 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 6 2 -1.0</_>
     <_>4 18 3 1 2.0</_>
     <_>7 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 13 -1.0</_>
     <_>6 2 2 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 12 2 -1.0</_>
     <_>13 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 12 7 -1.0</_>
     <_>10 0 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 9 3 -1.0</_>
     <_>8 11 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 2 2 -1.0</_>
     <_>17 9 1 1 2.0</_>
     <_>18 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 6 4 -1.0</_>
     <_>12 3 3 2 2.0</_>
     <_>15 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 2 -1.0</_>
     <_>16 4 1 1 2.0</_>
     <_>17 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 6 -1.0</_>
     <_>5 5 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.0</_>
     <_>4 0 3 2 2.0</_>
     <_>7 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 1 -1.0</_>
     <_>13 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 4 4 -1.0</_>
     <_>14 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 10 -1.0</_>
     <_>5 5 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 7 -1.0</_>
     <_>10 5 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 4 -1.0</_>
     <_>13 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 12 1 -1.0</_>
     <_>6 15 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 2 -1.0</_>
     <_>11 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 16 18 -1.0</_>
     <_>0 8 16 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 12 7 -1.0</_>
     <_>12 5 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 3 -1.0</_>
     <_>9 0 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 12 -1.0</_>
     <_>10 0 8 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 8 2 -1.0</_>
     <_>6 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 10 -1.0</_>
     <_>0 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 8 2 -1.0</_>
     <_>4 14 4 1 2.0</_>
     <_>8 15 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 12 -1.0</_>
     <_>4 0 6 6 2.0</_>
     <_>10 6 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 10 14 -1.0</_>
     <_>5 3 5 7 2.0</_>
     <_>10 10 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 3 2 -1.0</_>
     <_>12 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 9 6 -1.0</_>
     <_>1 3 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 1 -1.0</_>
     <_>11 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 3 -1.0</_>
     <_>7 7 6 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 5 1 3 -1.0</_>
     <_>19 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 14 1 -1.0</_>
     <_>11 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 12 10 -1.0</_>
     <_>6 8 6 5 2.0</_>
     <_>12 13 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 4 -1.0</_>
     <_>5 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 1 2 -1.0</_>
     <_>12 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 2 -1.0</_>
     <_>0 5 4 1 2.0</_>
     <_>4 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 3 2 -1.0</_>
     <_>12 13 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 3 -1.0</_>
     <_>6 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 2 -1.0</_>
     <_>9 4 1 1 2.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 11 6 -1.0</_>
     <_>5 3 11 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 6 -1.0</_>
     <_>10 10 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 3 -1.0</_>
     <_>10 14 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 9 3 -1.0</_>
     <_>9 7 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 8 9 -1.0</_>
     <_>11 9 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 12 -1.0</_>
     <_>2 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 10 -1.0</_>
     <_>14 4 3 5 2.0</_>
     <_>17 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 16 -1.0</_>
     <_>3 4 2 8 2.0</_>
     <_>5 12 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 8 6 -1.0</_>
     <_>3 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 4 2 -1.0</_>
     <_>3 18 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 3 1 -1.0</_>
     <_>15 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 7 -1.0</_>
     <_>7 4 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 6 4 -1.0</_>
     <_>11 15 3 2 2.0</_>
     <_>14 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 5 -1.0</_>
     <_>12 5 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 20 2 -1.0</_>
     <_>0 18 20 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 12 -1.0</_>
     <_>0 8 8 6 2.0</_>
     <_>8 14 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 2 -1.0</_>
     <_>4 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 1 -1.0</_>
     <_>8 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 10 3 -1.0</_>
     <_>3 16 10 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 10 12 -1.0</_>
     <_>7 11 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 7 -1.0</_>
     <_>3 2 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 16 -1.0</_>
     <_>2 3 1 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 10 -1.0</_>
     <_>2 14 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 1 3 -1.0</_>
     <_>2 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 16 2 -1.0</_>
     <_>5 18 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 3 3 -1.0</_>
     <_>8 15 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 1 2 -1.0</_>
     <_>17 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 8 6 -1.0</_>
     <_>2 9 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 12 -1.0</_>
     <_>7 5 2 6 2.0</_>
     <_>9 11 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 10 6 -1.0</_>
     <_>0 9 10 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 6 -1.0</_>
     <_>15 3 1 3 2.0</_>
     <_>16 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 2 -1.0</_>
     <_>11 9 1 1 2.0</_>
     <_>12 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 18 1 -1.0</_>
     <_>6 18 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 7 -1.0</_>
     <_>9 4 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 1 -1.0</_>
     <_>9 0 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 8 -1.0</_>
     <_>0 9 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 7 2 -1.0</_>
     <_>2 14 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 8 -1.0</_>
     <_>12 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 3 6 -1.0</_>
     <_>17 13 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 3 -1.0</_>
     <_>3 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 6 -1.0</_>
     <_>2 4 1 3 2.0</_>
     <_>3 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 6 -1.0</_>
     <_>12 8 1 3 2.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 15 -1.0</_>
     <_>15 8 4 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>5 5 1 1 2.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 11 8 -1.0</_>
     <_>9 11 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 1 6 -1.0</_>
     <_>14 11 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 1 -1.0</_>
     <_>6 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 2 -1.0</_>
     <_>17 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 7 6 -1.0</_>
     <_>1 9 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 5 10 -1.0</_>
     <_>11 13 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 6 -1.0</_>
     <_>2 8 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 18 1 -1.0</_>
     <_>8 4 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 2 -1.0</_>
     <_>1 2 18 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 13 2 -1.0</_>
     <_>6 1 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 11 18 -1.0</_>
     <_>5 10 11 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 5 10 -1.0</_>
     <_>14 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 6 -1.0</_>
     <_>9 5 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 16 2 -1.0</_>
     <_>10 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 1 -1.0</_>
     <_>12 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 3 6 -1.0</_>
     <_>17 16 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 3 20 -1.0</_>
     <_>18 0 1 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 6 3 -1.0</_>
     <_>12 13 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 3 -1.0</_>
     <_>11 9 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 6 10 -1.0</_>
     <_>9 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 10 8 -1.0</_>
     <_>10 7 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 6 2 -1.0</_>
     <_>11 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 9 -1.0</_>
     <_>4 7 12 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 8 4 -1.0</_>
     <_>5 13 4 2 2.0</_>
     <_>9 15 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 5 2 -1.0</_>
     <_>15 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 2 -1.0</_>
     <_>1 10 1 1 2.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 5 -1.0</_>
     <_>3 10 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 4 -1.0</_>
     <_>1 7 6 2 2.0</_>
     <_>7 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 3 11 -1.0</_>
     <_>16 5 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 12 -1.0</_>
     <_>1 3 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 3 -1.0</_>
     <_>10 11 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 10 8 -1.0</_>
     <_>8 13 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 4 2 -1.0</_>
     <_>5 17 2 1 2.0</_>
     <_>7 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 12 -1.0</_>
     <_>0 4 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 8 -1.0</_>
     <_>9 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 9 4 -1.0</_>
     <_>11 15 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 10 -1.0</_>
     <_>4 6 2 5 2.0</_>
     <_>6 11 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 6 11 -1.0</_>
     <_>14 7 2 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 10 -1.0</_>
     <_>6 0 7 5 2.0</_>
     <_>13 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 3 -1.0</_>
     <_>10 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 4 -1.0</_>
     <_>9 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 6 8 -1.0</_>
     <_>14 8 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 1 2 -1.0</_>
     <_>17 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 4 6 -1.0</_>
     <_>17 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 4 4 -1.0</_>
     <_>15 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 7 -1.0</_>
     <_>8 10 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 15 6 -1.0</_>
     <_>7 2 5 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 5 -1.0</_>
     <_>6 13 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 3 -1.0</_>
     <_>5 4 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 11 3 -1.0</_>
     <_>6 12 11 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 6 -1.0</_>
     <_>10 7 2 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 2 3 -1.0</_>
     <_>10 14 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 1 3 -1.0</_>
     <_>14 17 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 8 -1.0</_>
     <_>9 15 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 6 8 -1.0</_>
     <_>10 11 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 1 4 -1.0</_>
     <_>7 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 14 1 3 -1.0</_>
     <_>18 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 1 -1.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 1 -1.0</_>
     <_>3 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 12 -1.0</_>
     <_>14 4 1 6 2.0</_>
     <_>15 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>8 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 8 12 -1.0</_>
     <_>10 7 4 6 2.0</_>
     <_>14 13 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 12 -1.0</_>
     <_>0 0 5 6 2.0</_>
     <_>5 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 4 -1.0</_>
     <_>12 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 5 -1.0</_>
     <_>6 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 4 2 -1.0</_>
     <_>12 13 2 1 2.0</_>
     <_>14 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 3 -1.0</_>
     <_>5 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 4 -1.0</_>
     <_>9 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 9 -1.0</_>
     <_>5 3 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 6 -1.0</_>
     <_>0 6 12 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 3 -1.0</_>
     <_>10 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 2 -1.0</_>
     <_>10 4 2 1 2.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 2 -1.0</_>
     <_>11 9 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 16 8 -1.0</_>
     <_>4 13 16 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 8 3 -1.0</_>
     <_>10 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 2 3 -1.0</_>
     <_>3 18 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 2 -1.0</_>
     <_>0 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 4 8 -1.0</_>
     <_>2 9 2 4 2.0</_>
     <_>4 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 4 -1.0</_>
     <_>8 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 3 -1.0</_>
     <_>16 15 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 18 -1.0</_>
     <_>11 0 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 4 -1.0</_>
     <_>7 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 1 4 -1.0</_>
     <_>5 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 18 6 -1.0</_>
     <_>2 9 18 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 6 4 -1.0</_>
     <_>12 7 3 2 2.0</_>
     <_>15 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 2 -1.0</_>
     <_>13 8 1 1 2.0</_>
     <_>14 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 16 -1.0</_>
     <_>9 1 9 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 14 10 -1.0</_>
     <_>6 1 7 5 2.0</_>
     <_>13 6 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 15 -1.0</_>
     <_>7 1 5 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 4 -1.0</_>
     <_>12 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 6 15 -1.0</_>
     <_>12 10 6 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 8 -1.0</_>
     <_>10 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 2 -1.0</_>
     <_>11 0 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 1 -1.0</_>
     <_>13 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 8 -1.0</_>
     <_>0 5 20 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 12 2 -1.0</_>
     <_>7 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 18 4 -1.0</_>
     <_>6 8 6 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 14 5 -1.0</_>
     <_>9 3 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 6 -1.0</_>
     <_>12 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 12 1 -1.0</_>
     <_>9 2 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 3 6 -1.0</_>
     <_>15 4 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 11 4 -1.0</_>
     <_>4 13 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 2 -1.0</_>
     <_>8 14 1 1 2.0</_>
     <_>9 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 2 -1.0</_>
     <_>10 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 3 -1.0</_>
     <_>8 6 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 1 -1.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 4 -1.0</_>
     <_>2 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 19 -1.0</_>
     <_>1 0 1 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 12 1 -1.0</_>
     <_>9 18 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 6 -1.0</_>
     <_>2 12 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 9 4 -1.0</_>
     <_>0 14 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 8 -1.0</_>
     <_>1 5 2 4 2.0</_>
     <_>3 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 13 -1.0</_>
     <_>19 2 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 12 12 -1.0</_>
     <_>3 10 12 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 15 -1.0</_>
     <_>12 9 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 17 4 -1.0</_>
     <_>2 17 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 3 -1.0</_>
     <_>9 7 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 8 2 -1.0</_>
     <_>2 14 4 1 2.0</_>
     <_>6 15 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 14 20 -1.0</_>
     <_>3 0 7 10 2.0</_>
     <_>10 10 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 6 -1.0</_>
     <_>1 10 3 3 2.0</_>
     <_>4 13 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 6 -1.0</_>
     <_>5 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 8 -1.0</_>
     <_>10 4 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 5 4 -1.0</_>
     <_>9 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 12 -1.0</_>
     <_>2 5 8 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 4 4 -1.0</_>
     <_>7 13 2 2 2.0</_>
     <_>9 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 1 -1.0</_>
     <_>4 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 16 10 -1.0</_>
     <_>9 6 8 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 12 13 -1.0</_>
     <_>12 5 4 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 20 2 -1.0</_>
     <_>5 11 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 4 -1.0</_>
     <_>0 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 15 8 -1.0</_>
     <_>10 6 5 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 12 3 -1.0</_>
     <_>12 11 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 19 3 -1.0</_>
     <_>0 17 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 10 1 -1.0</_>
     <_>8 15 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 9 -1.0</_>
     <_>11 8 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 12 10 -1.0</_>
     <_>6 2 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 18 -1.0</_>
     <_>11 1 4 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 8 19 -1.0</_>
     <_>15 1 4 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 3 3 -1.0</_>
     <_>16 6 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 14 20 -1.0</_>
     <_>4 10 14 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 6 -1.0</_>
     <_>0 8 20 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 3 -1.0</_>
     <_>2 3 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 6 -1.0</_>
     <_>9 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 3 -1.0</_>
     <_>8 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 3 -1.0</_>
     <_>3 12 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 6 -1.0</_>
     <_>5 6 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 2 2 -1.0</_>
     <_>0 18 1 1 2.0</_>
     <_>1 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 15 6 -1.0</_>
     <_>3 16 15 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 18 4 2 -1.0</_>
     <_>16 18 2 1 2.0</_>
     <_>18 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 3 -1.0</_>
     <_>8 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 2 10 -1.0</_>
     <_>16 7 1 5 2.0</_>
     <_>17 12 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 3 -1.0</_>
     <_>10 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 1 -1.0</_>
     <_>8 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 12 6 -1.0</_>
     <_>10 11 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 14 6 -1.0</_>
     <_>0 16 14 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 18 5 -1.0</_>
     <_>9 5 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 12 2 -1.0</_>
     <_>9 1 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 6 -1.0</_>
     <_>12 7 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 12 -1.0</_>
     <_>10 12 2 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 3 -1.0</_>
     <_>4 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 10 6 -1.0</_>
     <_>8 9 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 3 2 -1.0</_>
     <_>14 15 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 15 20 -1.0</_>
     <_>5 5 15 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 1 -1.0</_>
     <_>6 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 13 8 -1.0</_>
     <_>6 13 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 3 -1.0</_>
     <_>9 2 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 12 -1.0</_>
     <_>18 2 1 6 2.0</_>
     <_>19 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 4 -1.0</_>
     <_>9 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 13 6 -1.0</_>
     <_>5 9 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 7 3 -1.0</_>
     <_>9 7 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 10 4 -1.0</_>
     <_>3 12 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 4 2 -1.0</_>
     <_>7 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 18 -1.0</_>
     <_>7 11 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 5 -1.0</_>
     <_>7 3 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 9 9 -1.0</_>
     <_>9 14 9 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 9 4 -1.0</_>
     <_>2 13 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 3 -1.0</_>
     <_>8 6 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 2 -1.0</_>
     <_>10 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.0</_>
     <_>10 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 20 12 -1.0</_>
     <_>10 7 10 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 15 7 -1.0</_>
     <_>5 6 5 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 12 -1.0</_>
     <_>4 5 4 6 2.0</_>
     <_>8 11 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 13 2 -1.0</_>
     <_>5 10 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 3 -1.0</_>
     <_>2 13 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 14 -1.0</_>
     <_>10 0 5 7 2.0</_>
     <_>15 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 5 3 -1.0</_>
     <_>13 18 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 6 -1.0</_>
     <_>10 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 12 -1.0</_>
     <_>3 4 8 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 6 -1.0</_>
     <_>8 5 6 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 4 -1.0</_>
     <_>4 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 14 15 -1.0</_>
     <_>2 7 14 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 5 6 -1.0</_>
     <_>15 15 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 5 3 -1.0</_>
     <_>4 1 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 10 10 -1.0</_>
     <_>8 10 5 5 2.0</_>
     <_>13 15 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 11 -1.0</_>
     <_>9 0 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 6 -1.0</_>
     <_>5 8 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 5 14 -1.0</_>
     <_>9 8 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 16 3 -1.0</_>
     <_>7 10 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 4 2 -1.0</_>
     <_>7 13 2 1 2.0</_>
     <_>9 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 19 -1.0</_>
     <_>13 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 14 -1.0</_>
     <_>10 1 10 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 14 -1.0</_>
     <_>5 5 2 7 2.0</_>
     <_>7 12 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 12 -1.0</_>
     <_>10 9 2 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>4 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 6 4 -1.0</_>
     <_>13 14 3 2 2.0</_>
     <_>16 16 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 10 -1.0</_>
     <_>5 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 5 -1.0</_>
     <_>12 8 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 3 -1.0</_>
     <_>11 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 5 3 -1.0</_>
     <_>5 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 6 -1.0</_>
     <_>12 6 2 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 3 -1.0</_>
     <_>7 0 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 2 -1.0</_>
     <_>7 12 2 1 2.0</_>
     <_>9 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 2 -1.0</_>
     <_>4 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 1 -1.0</_>
     <_>13 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 12 -1.0</_>
     <_>9 4 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 9 9 -1.0</_>
     <_>9 8 3 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 13 14 -1.0</_>
     <_>5 8 13 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 12 -1.0</_>
     <_>17 5 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 9 1 -1.0</_>
     <_>11 3 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 1 8 -1.0</_>
     <_>16 12 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 12 -1.0</_>
     <_>11 5 1 6 2.0</_>
     <_>12 11 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 3 -1.0</_>
     <_>9 4 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 6 -1.0</_>
     <_>11 12 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 12 -1.0</_>
     <_>7 10 4 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 10 8 -1.0</_>
     <_>6 16 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 8 -1.0</_>
     <_>6 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 10 1 -1.0</_>
     <_>9 17 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 12 -1.0</_>
     <_>2 1 1 6 2.0</_>
     <_>3 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 16 -1.0</_>
     <_>10 8 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 4 17 -1.0</_>
     <_>12 2 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 11 10 -1.0</_>
     <_>9 9 11 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 3 1 -1.0</_>
     <_>9 18 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 17 15 -1.0</_>
     <_>2 10 17 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 6 5 -1.0</_>
     <_>11 8 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 9 -1.0</_>
     <_>7 0 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 16 2 -1.0</_>
     <_>0 5 8 1 2.0</_>
     <_>8 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 17 2 -1.0</_>
     <_>0 8 17 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 4 -1.0</_>
     <_>4 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 4 -1.0</_>
     <_>7 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 19 -1.0</_>
     <_>9 1 2 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 14 -1.0</_>
     <_>0 10 20 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 1 3 -1.0</_>
     <_>16 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 3 -1.0</_>
     <_>11 2 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 15 -1.0</_>
     <_>1 10 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 12 -1.0</_>
     <_>9 12 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 2 6 -1.0</_>
     <_>0 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 4 2 -1.0</_>
     <_>14 14 2 1 2.0</_>
     <_>16 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 14 4 -1.0</_>
     <_>4 1 7 2 2.0</_>
     <_>11 3 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 3 -1.0</_>
     <_>0 7 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 10 10 -1.0</_>
     <_>15 4 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 11 1 3 -1.0</_>
     <_>18 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 2 2 -1.0</_>
     <_>16 0 1 1 2.0</_>
     <_>17 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 8 -1.0</_>
     <_>1 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 4 3 -1.0</_>
     <_>2 16 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 3 -1.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 6 -1.0</_>
     <_>3 13 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 3 -1.0</_>
     <_>3 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 10 -1.0</_>
     <_>2 15 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 4 -1.0</_>
     <_>5 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 9 -1.0</_>
     <_>12 5 2 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 2 -1.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 2 -1.0</_>
     <_>14 6 1 1 2.0</_>
     <_>15 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 7 -1.0</_>
     <_>10 9 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 12 6 -1.0</_>
     <_>6 14 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 12 3 -1.0</_>
     <_>2 8 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 4 -1.0</_>
     <_>10 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 18 3 -1.0</_>
     <_>2 3 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 15 -1.0</_>
     <_>13 1 6 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 13 -1.0</_>
     <_>17 2 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 6 16 -1.0</_>
     <_>14 2 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 6 -1.0</_>
     <_>11 3 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.0</_>
     <_>10 4 2 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 16 -1.0</_>
     <_>7 12 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 10 -1.0</_>
     <_>5 15 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 16 -1.0</_>
     <_>5 3 1 8 2.0</_>
     <_>6 11 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.0</_>
     <_>13 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 2 -1.0</_>
     <_>8 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 12 -1.0</_>
     <_>5 4 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 18 13 -1.0</_>
     <_>11 7 9 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 8 12 -1.0</_>
     <_>9 2 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 4 1 -1.0</_>
     <_>5 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 18 -1.0</_>
     <_>7 9 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 10 1 -1.0</_>
     <_>15 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.0</_>
     <_>10 5 2 1 2.0</_>
     <_>12 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 14 -1.0</_>
     <_>10 10 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 3 -1.0</_>
     <_>8 4 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 5 -1.0</_>
     <_>6 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 4 -1.0</_>
     <_>9 8 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 14 4 -1.0</_>
     <_>4 1 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 4 -1.0</_>
     <_>11 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 1 -1.0</_>
     <_>10 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 6 4 -1.0</_>
     <_>11 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 3 -1.0</_>
     <_>10 4 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 3 -1.0</_>
     <_>10 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 3 -1.0</_>
     <_>10 6 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 5 -1.0</_>
     <_>9 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 14 -1.0</_>
     <_>8 3 2 7 2.0</_>
     <_>10 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 2 -1.0</_>
     <_>4 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 1 4 -1.0</_>
     <_>8 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 10 7 -1.0</_>
     <_>12 13 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 5 -1.0</_>
     <_>11 5 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 18 -1.0</_>
     <_>5 0 1 9 2.0</_>
     <_>6 9 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 4 -1.0</_>
     <_>4 9 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 12 -1.0</_>
     <_>0 6 4 6 2.0</_>
     <_>4 12 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 14 10 -1.0</_>
     <_>5 0 7 5 2.0</_>
     <_>12 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 9 -1.0</_>
     <_>4 5 2 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 6 18 -1.0</_>
     <_>13 1 3 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 12 -1.0</_>
     <_>3 1 2 6 2.0</_>
     <_>5 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 15 2 -1.0</_>
     <_>5 19 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 15 2 4 -1.0</_>
     <_>19 15 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 1 -1.0</_>
     <_>15 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 17 -1.0</_>
     <_>6 2 6 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 8 6 -1.0</_>
     <_>4 13 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 6 -1.0</_>
     <_>1 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 2 -1.0</_>
     <_>2 5 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 10 -1.0</_>
     <_>0 3 4 5 2.0</_>
     <_>4 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 7 10 -1.0</_>
     <_>7 15 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 8 15 -1.0</_>
     <_>10 1 4 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 12 -1.0</_>
     <_>7 6 1 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 1 -1.0</_>
     <_>5 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 2 -1.0</_>
     <_>9 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 5 -1.0</_>
     <_>7 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 8 6 -1.0</_>
     <_>16 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 6 -1.0</_>
     <_>16 1 2 3 2.0</_>
     <_>18 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 3 -1.0</_>
     <_>17 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 2 -1.0</_>
     <_>17 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 6 -1.0</_>
     <_>8 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 8 -1.0</_>
     <_>0 1 2 4 2.0</_>
     <_>2 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 15 -1.0</_>
     <_>5 3 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 19 -1.0</_>
     <_>1 1 1 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 12 8 -1.0</_>
     <_>10 10 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 9 3 -1.0</_>
     <_>8 3 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 2 4 -1.0</_>
     <_>15 4 1 2 2.0</_>
     <_>16 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 10 -1.0</_>
     <_>3 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 2 3 -1.0</_>
     <_>18 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 3 -1.0</_>
     <_>8 7 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 7 -1.0</_>
     <_>8 0 3 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 12 4 -1.0</_>
     <_>3 16 6 2 2.0</_>
     <_>9 18 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 18 -1.0</_>
     <_>0 9 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 19 15 -1.0</_>
     <_>0 7 19 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 10 9 -1.0</_>
     <_>14 7 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 6 -1.0</_>
     <_>14 1 3 3 2.0</_>
     <_>17 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 8 2 -1.0</_>
     <_>14 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 2 8 -1.0</_>
     <_>16 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 5 10 -1.0</_>
     <_>8 10 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 4 -1.0</_>
     <_>11 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 19 4 -1.0</_>
     <_>1 18 19 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 8 2 -1.0</_>
     <_>10 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 3 -1.0</_>
     <_>14 1 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 19 4 -1.0</_>
     <_>1 3 19 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 8 1 -1.0</_>
     <_>6 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 13 -1.0</_>
     <_>6 3 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 3 -1.0</_>
     <_>9 13 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 3 -1.0</_>
     <_>9 5 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.0</_>
     <_>7 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 4 -1.0</_>
     <_>0 10 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>4 0 1 1 2.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.0</_>
     <_>1 0 2 3 2.0</_>
     <_>3 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.0</_>
     <_>10 2 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 14 -1.0</_>
     <_>7 1 6 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 10 2 -1.0</_>
     <_>8 12 5 1 2.0</_>
     <_>13 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 12 7 -1.0</_>
     <_>8 8 4 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 20 1 -1.0</_>
     <_>5 9 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 2 2 -1.0</_>
     <_>7 14 1 1 2.0</_>
     <_>8 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 6 -1.0</_>
     <_>4 8 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 12 -1.0</_>
     <_>6 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 6 4 -1.0</_>
     <_>9 7 3 2 2.0</_>
     <_>12 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 6 -1.0</_>
     <_>6 2 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 5 12 -1.0</_>
     <_>10 9 5 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 15 -1.0</_>
     <_>10 10 6 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 3 3 -1.0</_>
     <_>15 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1.0</_>
     <_>9 12 1 1 2.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 15 -1.0</_>
     <_>8 5 12 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 15 -1.0</_>
     <_>10 5 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 8 -1.0</_>
     <_>1 5 1 4 2.0</_>
     <_>2 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 7 -1.0</_>
     <_>6 12 4 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 4 6 -1.0</_>
     <_>4 13 2 3 2.0</_>
     <_>6 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 9 6 -1.0</_>
     <_>5 7 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 12 -1.0</_>
     <_>1 7 8 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 8 8 -1.0</_>
     <_>7 12 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 6 -1.0</_>
     <_>11 1 9 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 11 16 -1.0</_>
     <_>8 5 11 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 5 -1.0</_>
     <_>9 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 8 -1.0</_>
     <_>8 9 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 9 -1.0</_>
     <_>11 6 9 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 15 3 -1.0</_>
     <_>10 9 5 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 16 -1.0</_>
     <_>7 8 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 14 -1.0</_>
     <_>5 0 1 7 2.0</_>
     <_>6 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 2 6 -1.0</_>
     <_>1 14 1 3 2.0</_>
     <_>2 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 2 2 -1.0</_>
     <_>12 16 1 1 2.0</_>
     <_>13 17 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 12 -1.0</_>
     <_>0 6 2 6 2.0</_>
     <_>2 12 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 18 -1.0</_>
     <_>19 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 4 -1.0</_>
     <_>2 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 10 1 -1.0</_>
     <_>7 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 15 -1.0</_>
     <_>3 0 3 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 6 2 -1.0</_>
     <_>10 14 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 4 2 -1.0</_>
     <_>14 15 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 15 -1.0</_>
     <_>4 8 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 12 -1.0</_>
     <_>10 13 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 2 -1.0</_>
     <_>6 9 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 15 -1.0</_>
     <_>8 0 4 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 15 -1.0</_>
     <_>11 10 3 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 1 3 -1.0</_>
     <_>10 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 9 2 -1.0</_>
     <_>10 2 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 14 2 6 -1.0</_>
     <_>18 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 3 -1.0</_>
     <_>7 13 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 14 4 -1.0</_>
     <_>5 13 7 2 2.0</_>
     <_>12 15 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 4 16 -1.0</_>
     <_>12 7 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 12 -1.0</_>
     <_>13 8 1 6 2.0</_>
     <_>14 14 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 1 -1.0</_>
     <_>9 0 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 11 -1.0</_>
     <_>8 5 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 12 5 -1.0</_>
     <_>10 14 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1.0</_>
     <_>0 0 2 4 2.0</_>
     <_>2 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 4 4 -1.0</_>
     <_>14 15 2 2 2.0</_>
     <_>16 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 18 1 -1.0</_>
     <_>9 16 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 6 -1.0</_>
     <_>3 5 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 12 8 -1.0</_>
     <_>7 4 4 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 2 2 -1.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 16 2 -1.0</_>
     <_>6 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 4 -1.0</_>
     <_>8 13 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 2 -1.0</_>
     <_>10 10 1 1 2.0</_>
     <_>11 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 14 -1.0</_>
     <_>9 4 1 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 3 -1.0</_>
     <_>9 13 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.0</_>
     <_>11 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 14 12 -1.0</_>
     <_>12 8 7 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 1 -1.0</_>
     <_>7 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 14 4 -1.0</_>
     <_>2 10 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 3 -1.0</_>
     <_>10 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 14 3 -1.0</_>
     <_>11 1 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 12 2 -1.0</_>
     <_>10 8 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 8 -1.0</_>
     <_>3 3 2 4 2.0</_>
     <_>5 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 9 -1.0</_>
     <_>12 3 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 10 -1.0</_>
     <_>4 8 3 5 2.0</_>
     <_>7 13 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 5 15 -1.0</_>
     <_>13 6 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 7 12 -1.0</_>
     <_>12 10 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 6 2 -1.0</_>
     <_>14 18 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 1 -1.0</_>
     <_>10 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 3 1 -1.0</_>
     <_>10 18 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 11 9 -1.0</_>
     <_>2 14 11 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 6 -1.0</_>
     <_>10 5 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 7 6 -1.0</_>
     <_>10 14 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 1 -1.0</_>
     <_>2 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 6 3 -1.0</_>
     <_>1 17 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 8 4 -1.0</_>
     <_>5 15 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 2 -1.0</_>
     <_>11 6 1 1 2.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 8 4 -1.0</_>
     <_>6 17 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 6 8 -1.0</_>
     <_>13 13 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 3 4 -1.0</_>
     <_>13 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 8 -1.0</_>
     <_>10 5 10 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 14 6 -1.0</_>
     <_>1 3 7 3 2.0</_>
     <_>8 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 4 -1.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 7 6 -1.0</_>
     <_>9 15 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 9 6 -1.0</_>
     <_>14 0 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 14 -1.0</_>
     <_>0 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 3 15 -1.0</_>
     <_>16 8 1 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 9 -1.0</_>
     <_>5 8 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 6 1 -1.0</_>
     <_>12 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 3 -1.0</_>
     <_>12 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 11 3 -1.0</_>
     <_>0 1 11 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 7 9 -1.0</_>
     <_>12 12 7 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 1 -1.0</_>
     <_>6 0 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 8 -1.0</_>
     <_>0 12 2 4 2.0</_>
     <_>2 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 6 6 -1.0</_>
     <_>14 8 3 3 2.0</_>
     <_>17 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 14 13 -1.0</_>
     <_>12 5 7 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 3 -1.0</_>
     <_>15 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 3 -1.0</_>
     <_>15 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 12 -1.0</_>
     <_>3 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 19 10 -1.0</_>
     <_>0 9 19 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 4 2 -1.0</_>
     <_>2 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 16 2 -1.0</_>
     <_>2 6 8 1 2.0</_>
     <_>10 7 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 12 -1.0</_>
     <_>0 3 10 6 2.0</_>
     <_>10 9 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 4 -1.0</_>
     <_>11 0 4 2 2.0</_>
     <_>15 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 15 18 -1.0</_>
     <_>6 2 5 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 6 3 -1.0</_>
     <_>5 17 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 6 4 -1.0</_>
     <_>10 16 3 2 2.0</_>
     <_>13 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 2 4 -1.0</_>
     <_>13 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 9 -1.0</_>
     <_>18 9 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 14 2 -1.0</_>
     <_>6 4 7 1 2.0</_>
     <_>13 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 16 18 -1.0</_>
     <_>0 2 8 9 2.0</_>
     <_>8 11 8 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 6 -1.0</_>
     <_>4 9 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 8 6 -1.0</_>
     <_>13 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 12 15 -1.0</_>
     <_>3 8 12 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 2 12 -1.0</_>
     <_>19 3 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 15 6 -1.0</_>
     <_>3 14 15 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 13 -1.0</_>
     <_>5 3 10 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 6 1 -1.0</_>
     <_>12 12 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 15 16 -1.0</_>
     <_>5 2 5 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 12 13 -1.0</_>
     <_>10 7 4 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 18 -1.0</_>
     <_>3 6 5 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 8 2 -1.0</_>
     <_>7 18 4 1 2.0</_>
     <_>11 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 2 -1.0</_>
     <_>13 7 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 14 -1.0</_>
     <_>16 1 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
