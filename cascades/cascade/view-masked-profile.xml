<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>254</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>14</stageNum>
  <stages>
   <_>
    <maxWeakCount>4</maxWeakCount>
    <stageThreshold>0.063631356</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>8</maxWeakCount>
    <stageThreshold>0.57399786</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>13</maxWeakCount>
    <stageThreshold>1.0935988</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>1.4476125</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>36</maxWeakCount>
    <stageThreshold>1.8998497</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>51</maxWeakCount>
    <stageThreshold>2.456257</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>69</maxWeakCount>
    <stageThreshold>3.0847487</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>89</maxWeakCount>
    <stageThreshold>3.771963</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>113</maxWeakCount>
    <stageThreshold>4.3622665</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.08896895 0 -1 267 -0.036623575 -2 -3 268 -0.00074105186</internalNodes>
      <leafValues>0.87718064 -1.1771461 -0.3476282 0.10332069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.006569838 0 -1 270 -0.0008565404 -2 -3 271 0.00013688431</internalNodes>
      <leafValues>-0.340921 0.010168704 0.5107368 -0.5136821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.0030200332 0 -1 273 -0.009452568 -2 -3 274 0.003722025</internalNodes>
      <leafValues>0.16639192 -0.33029434 0.13660392 -0.5943657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.08960862 0 -1 276 -0.0061492547 -2 -3 277 -0.0018457959</internalNodes>
      <leafValues>0.2342064 -0.038141683 -0.008636873 -0.7818295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0050200084 0 -1 279 0.03313096 -2 -3 280 -0.23454723</internalNodes>
      <leafValues>-0.7705398 0.48366302 0.8753406 0.011274803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 0.0013014604 0 -1 282 -0.00043818163 -2 -3 283 0.004469239</internalNodes>
      <leafValues>-0.44909784 -0.023370743 0.3139738 -0.72850925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.00017252468 0 -1 285 0.003058875 -2 -3 286 0.0006210841</internalNodes>
      <leafValues>-0.011772786 -0.50135076 -0.1308839 0.324654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.00019682481 0 -1 288 0.024223313 -2 -3 289 -0.0053224135</internalNodes>
      <leafValues>-0.5775664 0.012723757 -0.22803915 0.21625634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0049603004 0 -1 291 -0.20954064 -2 -3 292 0.00063400314</internalNodes>
      <leafValues>0.81837314 -0.6863972 0.139225 -0.15278624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.009745348 0 -1 294 -0.0634233 -2 -3 295 -0.025975056</internalNodes>
      <leafValues>-0.52685726 0.05223402 0.06147793 -1.0786701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0028349347 0 -1 297 -0.00014922612 -2 -3 298 -0.00017112463</internalNodes>
      <leafValues>-0.53794014 -0.041569002 0.35005468 -0.095494606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.003909892 0 -1 300 0.0002352581 -2 -3 301 0.0032435418</internalNodes>
      <leafValues>0.36180386 -0.15049262 -0.29610214 0.15059236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.00029629888 0 -1 303 -0.0011766654 -2 -3 304 -0.0005150257</internalNodes>
      <leafValues>-0.090476476 -0.6193893 0.2606735 -0.06276581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.03149592 0 -1 306 0.01836823 -2 -3 307 -0.037450157</internalNodes>
      <leafValues>-0.10989745 0.13617867 2.0361774 -1.4097607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0035550143 0 -1 309 -0.0011509107 -2 -3 310 0.013018361</internalNodes>
      <leafValues>0.17510475 -0.104395546 -1.0305854 0.8074275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.000320355 0 -1 312 -0.005369352 -2 -3 313 -0.0143188685</internalNodes>
      <leafValues>0.23871833 -0.2680373 -0.2486761 0.3044366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0017184014 0 -1 315 -0.0011494397 -2 -3 316 -0.0035360588</internalNodes>
      <leafValues>-0.84086126 -0.21362446 -0.9486026 0.074613914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.015959494 0 -1 318 0.002305018 -2 -3 319 0.012021355</internalNodes>
      <leafValues>0.31612733 -0.46019012 -0.2804368 0.1874052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.09095834 0 -1 321 -0.0003983415 -2 -3 322 0.005638385</internalNodes>
      <leafValues>-0.18691768 0.09151229 -0.8776988 0.573438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.059719235 0 -1 324 -0.0014673941 -2 -3 325 0.095786475</internalNodes>
      <leafValues>-0.5813049 -0.024663014 -0.0051536076 0.43478677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.012860333 0 -1 327 0.0138448225 -2 -3 328 -0.004359278</internalNodes>
      <leafValues>-1.1783991 0.9403186 -0.5693016 0.03796614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.004975411 0 -1 330 0.0018604151 -2 -3 331 -0.0008770551</internalNodes>
      <leafValues>-0.17627147 0.1743292 -0.111852415 0.45055115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.001544548 0 -1 333 0.010891461 -2 -3 334 -0.0016536663</internalNodes>
      <leafValues>-0.008392324 0.4198035 -0.7347101 -0.06317847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.009207888 0 -1 336 0.013683787 -2 -3 337 0.0022552807</internalNodes>
      <leafValues>-0.02309899 -0.62854683 0.5799488 -0.793024</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>139</maxWeakCount>
    <stageThreshold>5.0683384</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.08896895 0 -1 267 -0.036623575 -2 -3 268 -0.00074105186</internalNodes>
      <leafValues>0.87718064 -1.1771461 -0.3476282 0.10332069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.006569838 0 -1 270 -0.0008565404 -2 -3 271 0.00013688431</internalNodes>
      <leafValues>-0.340921 0.010168704 0.5107368 -0.5136821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.0030200332 0 -1 273 -0.009452568 -2 -3 274 0.003722025</internalNodes>
      <leafValues>0.16639192 -0.33029434 0.13660392 -0.5943657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.08960862 0 -1 276 -0.0061492547 -2 -3 277 -0.0018457959</internalNodes>
      <leafValues>0.2342064 -0.038141683 -0.008636873 -0.7818295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0050200084 0 -1 279 0.03313096 -2 -3 280 -0.23454723</internalNodes>
      <leafValues>-0.7705398 0.48366302 0.8753406 0.011274803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 0.0013014604 0 -1 282 -0.00043818163 -2 -3 283 0.004469239</internalNodes>
      <leafValues>-0.44909784 -0.023370743 0.3139738 -0.72850925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.00017252468 0 -1 285 0.003058875 -2 -3 286 0.0006210841</internalNodes>
      <leafValues>-0.011772786 -0.50135076 -0.1308839 0.324654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.00019682481 0 -1 288 0.024223313 -2 -3 289 -0.0053224135</internalNodes>
      <leafValues>-0.5775664 0.012723757 -0.22803915 0.21625634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0049603004 0 -1 291 -0.20954064 -2 -3 292 0.00063400314</internalNodes>
      <leafValues>0.81837314 -0.6863972 0.139225 -0.15278624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.009745348 0 -1 294 -0.0634233 -2 -3 295 -0.025975056</internalNodes>
      <leafValues>-0.52685726 0.05223402 0.06147793 -1.0786701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0028349347 0 -1 297 -0.00014922612 -2 -3 298 -0.00017112463</internalNodes>
      <leafValues>-0.53794014 -0.041569002 0.35005468 -0.095494606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.003909892 0 -1 300 0.0002352581 -2 -3 301 0.0032435418</internalNodes>
      <leafValues>0.36180386 -0.15049262 -0.29610214 0.15059236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.00029629888 0 -1 303 -0.0011766654 -2 -3 304 -0.0005150257</internalNodes>
      <leafValues>-0.090476476 -0.6193893 0.2606735 -0.06276581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.03149592 0 -1 306 0.01836823 -2 -3 307 -0.037450157</internalNodes>
      <leafValues>-0.10989745 0.13617867 2.0361774 -1.4097607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0035550143 0 -1 309 -0.0011509107 -2 -3 310 0.013018361</internalNodes>
      <leafValues>0.17510475 -0.104395546 -1.0305854 0.8074275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.000320355 0 -1 312 -0.005369352 -2 -3 313 -0.0143188685</internalNodes>
      <leafValues>0.23871833 -0.2680373 -0.2486761 0.3044366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0017184014 0 -1 315 -0.0011494397 -2 -3 316 -0.0035360588</internalNodes>
      <leafValues>-0.84086126 -0.21362446 -0.9486026 0.074613914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.015959494 0 -1 318 0.002305018 -2 -3 319 0.012021355</internalNodes>
      <leafValues>0.31612733 -0.46019012 -0.2804368 0.1874052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.09095834 0 -1 321 -0.0003983415 -2 -3 322 0.005638385</internalNodes>
      <leafValues>-0.18691768 0.09151229 -0.8776988 0.573438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.059719235 0 -1 324 -0.0014673941 -2 -3 325 0.095786475</internalNodes>
      <leafValues>-0.5813049 -0.024663014 -0.0051536076 0.43478677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.012860333 0 -1 327 0.0138448225 -2 -3 328 -0.004359278</internalNodes>
      <leafValues>-1.1783991 0.9403186 -0.5693016 0.03796614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.004975411 0 -1 330 0.0018604151 -2 -3 331 -0.0008770551</internalNodes>
      <leafValues>-0.17627147 0.1743292 -0.111852415 0.45055115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.001544548 0 -1 333 0.010891461 -2 -3 334 -0.0016536663</internalNodes>
      <leafValues>-0.008392324 0.4198035 -0.7347101 -0.06317847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.009207888 0 -1 336 0.013683787 -2 -3 337 0.0022552807</internalNodes>
      <leafValues>-0.02309899 -0.62854683 0.5799488 -0.793024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.0050516417 0 -1 339 0.0049913395 -2 -3 340 -0.0014144247</internalNodes>
      <leafValues>-0.15508644 0.26430762 0.58355445 0.09891901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.014395111 0 -1 342 -0.007328765 -2 -3 343 0.0005798864</internalNodes>
      <leafValues>-0.88011026 -0.11311201 0.43863443 -0.09217823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.0041037537 0 -1 345 0.26074687 -2 -3 346 -0.010870968</internalNodes>
      <leafValues>-0.011688147 -0.41497895 -0.58077174 0.30739233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.006492326 0 -1 348 -0.0006260632 -2 -3 349 0.0065493817</internalNodes>
      <leafValues>-0.36396593 0.36850402 -0.2597657 0.12792282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.0025073593 0 -1 351 0.0022996848 -2 -3 352 0.009961052</internalNodes>
      <leafValues>-0.22798598 0.36168802 -0.2953273 0.11707515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -4.7395537e-05 0 -1 354 -4.540164e-05 -2 -3 355 -0.004296314</internalNodes>
      <leafValues>0.27985948 -0.07514957 0.11398887 -0.44189137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.0025944551 0 -1 357 -0.086183846 -2 -3 358 0.00910116</internalNodes>
      <leafValues>-0.21250378 0.10053988 -0.84446037 -0.04838753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.0011743832 0 -1 360 0.026705856 -2 -3 361 0.019200785</internalNodes>
      <leafValues>-0.044367574 0.32998773 -0.15745762 -0.8559437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.02622525 0 -1 363 0.032731116 -2 -3 364 -0.0010647643</internalNodes>
      <leafValues>-0.77780294 0.5440483 0.25368506 -0.09893174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.08184941 0 -1 366 -0.0039271982 -2 -3 367 0.08550349</internalNodes>
      <leafValues>-0.37023884 0.05403575 -0.88055205 0.42949733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.00050738757 0 -1 369 0.0011050839 -2 -3 370 0.0031229362</internalNodes>
      <leafValues>-0.30449134 0.18246071 -0.04652239 0.2216957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.00048289617 0 -1 372 -0.004925548 -2 -3 373 0.0029516132</internalNodes>
      <leafValues>0.44159746 0.048194204 -0.043453384 -0.46262914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 -0.052057896 0 -1 375 0.026774023 -2 -3 376 0.006576812</internalNodes>
      <leafValues>-0.7525661 1.555788 -0.05368042 0.20807052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.021648884 0 -1 378 0.011785902 -2 -3 379 0.035531625</internalNodes>
      <leafValues>-0.040342562 0.25312594 -0.65702766 0.83459824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.015914563 0 -1 381 0.026052542 -2 -3 382 0.0031660562</internalNodes>
      <leafValues>-1.2115486 0.064494535 0.03688415 -0.7441936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.003984106 0 -1 384 0.00094073586 -2 -3 385 -0.008940426</internalNodes>
      <leafValues>0.08092948 -0.23689374 0.56557816 -0.1113051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.030034954 0 -1 387 0.02471814 -2 -3 388 -0.0009775532</internalNodes>
      <leafValues>-1.3984413 2.0755708 -0.2763373 0.047116518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.0009157215 0 -1 390 0.0004499451 -2 -3 391 -0.0004616922</internalNodes>
      <leafValues>-0.17319626 0.12086946 0.3826615 -0.1638306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0142361745 0 -1 393 -0.00999503 -2 -3 394 0.00042676897</internalNodes>
      <leafValues>-1.6075809 -0.2062239 0.12565224 -0.14952467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.17986944 0 -1 396 0.009547275 -2 -3 397 0.001421785</internalNodes>
      <leafValues>-0.13293591 0.2783247 -0.08924233 0.4013057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.009302915 0 -1 399 -0.0127555635 -2 -3 400 0.1348645</internalNodes>
      <leafValues>0.39268064 -0.104378656 -0.029893838 -0.5631758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.001074793 0 -1 402 -0.0023874496 -2 -3 403 0.023215925</internalNodes>
      <leafValues>0.039638776 -0.24635907 -0.10591449 0.4002434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.012803111 0 -1 405 -0.011414927 -2 -3 406 0.00020670824</internalNodes>
      <leafValues>0.05261588 -0.19721146 -0.16256376 0.37609008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.046964604 0 -1 408 -0.006752758 -2 -3 409 0.0031033182</internalNodes>
      <leafValues>2.1828415 -1.799222 -0.038355194 0.1748822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.005624241 0 -1 411 -0.18151823 -2 -3 412 0.017728582</internalNodes>
      <leafValues>0.5547523 -0.86837727 -0.021328898 0.27921724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0077992864 0 -1 414 -0.0043946737 -2 -3 415 -0.004843799</internalNodes>
      <leafValues>-0.25130785 0.08570074 0.6283584 -0.86075515</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>167</maxWeakCount>
    <stageThreshold>5.765164</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.08896895 0 -1 267 -0.036623575 -2 -3 268 -0.00074105186</internalNodes>
      <leafValues>0.87718064 -1.1771461 -0.3476282 0.10332069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.006569838 0 -1 270 -0.0008565404 -2 -3 271 0.00013688431</internalNodes>
      <leafValues>-0.340921 0.010168704 0.5107368 -0.5136821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.0030200332 0 -1 273 -0.009452568 -2 -3 274 0.003722025</internalNodes>
      <leafValues>0.16639192 -0.33029434 0.13660392 -0.5943657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.08960862 0 -1 276 -0.0061492547 -2 -3 277 -0.0018457959</internalNodes>
      <leafValues>0.2342064 -0.038141683 -0.008636873 -0.7818295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0050200084 0 -1 279 0.03313096 -2 -3 280 -0.23454723</internalNodes>
      <leafValues>-0.7705398 0.48366302 0.8753406 0.011274803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 0.0013014604 0 -1 282 -0.00043818163 -2 -3 283 0.004469239</internalNodes>
      <leafValues>-0.44909784 -0.023370743 0.3139738 -0.72850925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.00017252468 0 -1 285 0.003058875 -2 -3 286 0.0006210841</internalNodes>
      <leafValues>-0.011772786 -0.50135076 -0.1308839 0.324654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.00019682481 0 -1 288 0.024223313 -2 -3 289 -0.0053224135</internalNodes>
      <leafValues>-0.5775664 0.012723757 -0.22803915 0.21625634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0049603004 0 -1 291 -0.20954064 -2 -3 292 0.00063400314</internalNodes>
      <leafValues>0.81837314 -0.6863972 0.139225 -0.15278624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.009745348 0 -1 294 -0.0634233 -2 -3 295 -0.025975056</internalNodes>
      <leafValues>-0.52685726 0.05223402 0.06147793 -1.0786701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0028349347 0 -1 297 -0.00014922612 -2 -3 298 -0.00017112463</internalNodes>
      <leafValues>-0.53794014 -0.041569002 0.35005468 -0.095494606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.003909892 0 -1 300 0.0002352581 -2 -3 301 0.0032435418</internalNodes>
      <leafValues>0.36180386 -0.15049262 -0.29610214 0.15059236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.00029629888 0 -1 303 -0.0011766654 -2 -3 304 -0.0005150257</internalNodes>
      <leafValues>-0.090476476 -0.6193893 0.2606735 -0.06276581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.03149592 0 -1 306 0.01836823 -2 -3 307 -0.037450157</internalNodes>
      <leafValues>-0.10989745 0.13617867 2.0361774 -1.4097607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0035550143 0 -1 309 -0.0011509107 -2 -3 310 0.013018361</internalNodes>
      <leafValues>0.17510475 -0.104395546 -1.0305854 0.8074275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.000320355 0 -1 312 -0.005369352 -2 -3 313 -0.0143188685</internalNodes>
      <leafValues>0.23871833 -0.2680373 -0.2486761 0.3044366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0017184014 0 -1 315 -0.0011494397 -2 -3 316 -0.0035360588</internalNodes>
      <leafValues>-0.84086126 -0.21362446 -0.9486026 0.074613914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.015959494 0 -1 318 0.002305018 -2 -3 319 0.012021355</internalNodes>
      <leafValues>0.31612733 -0.46019012 -0.2804368 0.1874052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.09095834 0 -1 321 -0.0003983415 -2 -3 322 0.005638385</internalNodes>
      <leafValues>-0.18691768 0.09151229 -0.8776988 0.573438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.059719235 0 -1 324 -0.0014673941 -2 -3 325 0.095786475</internalNodes>
      <leafValues>-0.5813049 -0.024663014 -0.0051536076 0.43478677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.012860333 0 -1 327 0.0138448225 -2 -3 328 -0.004359278</internalNodes>
      <leafValues>-1.1783991 0.9403186 -0.5693016 0.03796614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.004975411 0 -1 330 0.0018604151 -2 -3 331 -0.0008770551</internalNodes>
      <leafValues>-0.17627147 0.1743292 -0.111852415 0.45055115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.001544548 0 -1 333 0.010891461 -2 -3 334 -0.0016536663</internalNodes>
      <leafValues>-0.008392324 0.4198035 -0.7347101 -0.06317847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.009207888 0 -1 336 0.013683787 -2 -3 337 0.0022552807</internalNodes>
      <leafValues>-0.02309899 -0.62854683 0.5799488 -0.793024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.0050516417 0 -1 339 0.0049913395 -2 -3 340 -0.0014144247</internalNodes>
      <leafValues>-0.15508644 0.26430762 0.58355445 0.09891901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.014395111 0 -1 342 -0.007328765 -2 -3 343 0.0005798864</internalNodes>
      <leafValues>-0.88011026 -0.11311201 0.43863443 -0.09217823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.0041037537 0 -1 345 0.26074687 -2 -3 346 -0.010870968</internalNodes>
      <leafValues>-0.011688147 -0.41497895 -0.58077174 0.30739233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.006492326 0 -1 348 -0.0006260632 -2 -3 349 0.0065493817</internalNodes>
      <leafValues>-0.36396593 0.36850402 -0.2597657 0.12792282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.0025073593 0 -1 351 0.0022996848 -2 -3 352 0.009961052</internalNodes>
      <leafValues>-0.22798598 0.36168802 -0.2953273 0.11707515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -4.7395537e-05 0 -1 354 -4.540164e-05 -2 -3 355 -0.004296314</internalNodes>
      <leafValues>0.27985948 -0.07514957 0.11398887 -0.44189137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.0025944551 0 -1 357 -0.086183846 -2 -3 358 0.00910116</internalNodes>
      <leafValues>-0.21250378 0.10053988 -0.84446037 -0.04838753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.0011743832 0 -1 360 0.026705856 -2 -3 361 0.019200785</internalNodes>
      <leafValues>-0.044367574 0.32998773 -0.15745762 -0.8559437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.02622525 0 -1 363 0.032731116 -2 -3 364 -0.0010647643</internalNodes>
      <leafValues>-0.77780294 0.5440483 0.25368506 -0.09893174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.08184941 0 -1 366 -0.0039271982 -2 -3 367 0.08550349</internalNodes>
      <leafValues>-0.37023884 0.05403575 -0.88055205 0.42949733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.00050738757 0 -1 369 0.0011050839 -2 -3 370 0.0031229362</internalNodes>
      <leafValues>-0.30449134 0.18246071 -0.04652239 0.2216957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.00048289617 0 -1 372 -0.004925548 -2 -3 373 0.0029516132</internalNodes>
      <leafValues>0.44159746 0.048194204 -0.043453384 -0.46262914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 -0.052057896 0 -1 375 0.026774023 -2 -3 376 0.006576812</internalNodes>
      <leafValues>-0.7525661 1.555788 -0.05368042 0.20807052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.021648884 0 -1 378 0.011785902 -2 -3 379 0.035531625</internalNodes>
      <leafValues>-0.040342562 0.25312594 -0.65702766 0.83459824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.015914563 0 -1 381 0.026052542 -2 -3 382 0.0031660562</internalNodes>
      <leafValues>-1.2115486 0.064494535 0.03688415 -0.7441936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.003984106 0 -1 384 0.00094073586 -2 -3 385 -0.008940426</internalNodes>
      <leafValues>0.08092948 -0.23689374 0.56557816 -0.1113051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.030034954 0 -1 387 0.02471814 -2 -3 388 -0.0009775532</internalNodes>
      <leafValues>-1.3984413 2.0755708 -0.2763373 0.047116518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.0009157215 0 -1 390 0.0004499451 -2 -3 391 -0.0004616922</internalNodes>
      <leafValues>-0.17319626 0.12086946 0.3826615 -0.1638306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0142361745 0 -1 393 -0.00999503 -2 -3 394 0.00042676897</internalNodes>
      <leafValues>-1.6075809 -0.2062239 0.12565224 -0.14952467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.17986944 0 -1 396 0.009547275 -2 -3 397 0.001421785</internalNodes>
      <leafValues>-0.13293591 0.2783247 -0.08924233 0.4013057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.009302915 0 -1 399 -0.0127555635 -2 -3 400 0.1348645</internalNodes>
      <leafValues>0.39268064 -0.104378656 -0.029893838 -0.5631758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.001074793 0 -1 402 -0.0023874496 -2 -3 403 0.023215925</internalNodes>
      <leafValues>0.039638776 -0.24635907 -0.10591449 0.4002434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.012803111 0 -1 405 -0.011414927 -2 -3 406 0.00020670824</internalNodes>
      <leafValues>0.05261588 -0.19721146 -0.16256376 0.37609008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.046964604 0 -1 408 -0.006752758 -2 -3 409 0.0031033182</internalNodes>
      <leafValues>2.1828415 -1.799222 -0.038355194 0.1748822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.005624241 0 -1 411 -0.18151823 -2 -3 412 0.017728582</internalNodes>
      <leafValues>0.5547523 -0.86837727 -0.021328898 0.27921724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0077992864 0 -1 414 -0.0043946737 -2 -3 415 -0.004843799</internalNodes>
      <leafValues>-0.25130785 0.08570074 0.6283584 -0.86075515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.003124563 0 -1 417 0.005873964 -2 -3 418 0.0025394766</internalNodes>
      <leafValues>-0.022676727 0.30149353 -0.69241416 0.12613858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.31666988 0 -1 420 -0.004805284 -2 -3 421 -0.0022360268</internalNodes>
      <leafValues>0.30011174 -0.60120386 0.19995087 -0.09295308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0062840423 0 -1 423 0.0027339375 -2 -3 424 -0.12629217</internalNodes>
      <leafValues>0.04359299 -0.63233495 1.6529064 -0.9599429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.04357735 0 -1 426 0.010932499 -2 -3 427 -3.774821e-05</internalNodes>
      <leafValues>-0.66040295 0.69908357 0.06895957 -0.19389662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 0.00043045398 0 -1 429 0.012719362 -2 -3 430 0.012661653</internalNodes>
      <leafValues>0.083870046 -0.76714796 -0.5059328 0.0384391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.022695009 0 -1 432 0.020687781 -2 -3 433 -0.0008778506</internalNodes>
      <leafValues>-1.0021087 0.18696266 0.18744561 -0.07510477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.010787048 0 -1 435 -0.003260993 -2 -3 436 0.040130094</internalNodes>
      <leafValues>0.63730913 -0.032428168 -0.026243787 -0.4625846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 4.6611858e-05 0 -1 438 -0.00027104345 -2 -3 439 0.002031927</internalNodes>
      <leafValues>0.15107465 -0.25401878 0.19147919 -0.28384924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.010585828 0 -1 440 -0.00081614195 -2 -3 441 0.031201296</internalNodes>
      <leafValues>0.076655336 -0.19873492 0.3008202 -0.69487166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 -0.0013190592 0 -1 443 0.017795715 -2 -3 444 0.038748447</internalNodes>
      <leafValues>-0.7712099 0.27661467 -0.0016970725 0.3304111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.0006542676 0 -1 446 0.028367639 -2 -3 447 0.00035687292</internalNodes>
      <leafValues>0.07991539 -0.6811511 -0.54746115 -0.033647843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 0.020630555 0 -1 65 -0.0013682474 -2 -3 449 -0.005585498</internalNodes>
      <leafValues>-0.53847724 0.0535085 0.22849129 -0.8965579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 4.0103503e-05 0 -1 451 -0.011865157 -2 -3 452 -0.03370083</internalNodes>
      <leafValues>-0.019303896 -0.3670286 0.37304404 0.026914865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.00033071675 0 -1 454 0.03973335 -2 -3 455 -0.0054267184</internalNodes>
      <leafValues>0.09117295 -1.1329368 0.1499376 -0.36136654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 0.0018287771 0 -1 457 -0.36178493 -2 -3 458 -0.00038587576</internalNodes>
      <leafValues>-1.3624824 -0.07894354 0.38738394 -0.041663833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.001790022 0 -1 460 0.0066062002 -2 -3 461 0.0033421516</internalNodes>
      <leafValues>0.04003353 0.54708165 -0.2034589 0.13062215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.0025437202 0 -1 463 0.51027954 -2 -3 464 -0.024692949</internalNodes>
      <leafValues>0.04214791 0.80909485 0.16003568 -0.419361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0021192778 0 -1 466 0.019381333 -2 -3 467 0.13262865</internalNodes>
      <leafValues>-0.18022753 0.10891109 0.2415284 -0.55119836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.08616768 0 -1 469 -0.006392872 -2 -3 83 -0.018481974</internalNodes>
      <leafValues>0.32220474 -0.22349045 -0.9135017 -0.035009414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 -0.0010498198 0 -1 470 -0.08591063 -2 -3 471 0.12036012</internalNodes>
      <leafValues>0.53074825 -0.5169254 0.06348458 -0.9261929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.019789312 0 -1 473 -0.0059494087 -2 -3 474 0.20984909</internalNodes>
      <leafValues>0.17498438 -0.08815885 -0.67053205 1.3375313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 3.4291363e-05 0 -1 476 0.00027099688 -2 -3 477 -0.039385274</internalNodes>
      <leafValues>-0.24255905 0.089529544 -0.19597176 0.19751985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.015826207 0 -1 479 0.015033593 -2 -3 480 0.0020375878</internalNodes>
      <leafValues>-0.39296007 -1.5149634 -0.044516332 0.23643135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 -0.012516786 0 -1 482 0.0012811995 -2 -3 483 -0.011131771</internalNodes>
      <leafValues>0.34286025 -0.36349815 -0.32812008 0.017563615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 -0.018083645 0 -1 485 -0.009432461 -2 -3 486 0.0074350988</internalNodes>
      <leafValues>0.9903002 -1.1545365 0.043601353 -0.4426265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.00451662 0 -1 488 0.05638188 -2 -3 489 -0.0005265715</internalNodes>
      <leafValues>0.04914393 -0.12550513 0.057551272 0.6424133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.0009112671 0 -1 491 -0.01210367 -2 -3 492 0.00018640333</internalNodes>
      <leafValues>-1.6418508 0.14615352 0.08835598 -0.24303904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 0.056272097 0 -1 494 -0.000113264934 -2 -3 495 0.33169138</internalNodes>
      <leafValues>0.11823927 -0.3901201 0.0126298135 0.37122098</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>194</maxWeakCount>
    <stageThreshold>6.4838476</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.08896895 0 -1 267 -0.036623575 -2 -3 268 -0.00074105186</internalNodes>
      <leafValues>0.87718064 -1.1771461 -0.3476282 0.10332069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.006569838 0 -1 270 -0.0008565404 -2 -3 271 0.00013688431</internalNodes>
      <leafValues>-0.340921 0.010168704 0.5107368 -0.5136821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.0030200332 0 -1 273 -0.009452568 -2 -3 274 0.003722025</internalNodes>
      <leafValues>0.16639192 -0.33029434 0.13660392 -0.5943657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.08960862 0 -1 276 -0.0061492547 -2 -3 277 -0.0018457959</internalNodes>
      <leafValues>0.2342064 -0.038141683 -0.008636873 -0.7818295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0050200084 0 -1 279 0.03313096 -2 -3 280 -0.23454723</internalNodes>
      <leafValues>-0.7705398 0.48366302 0.8753406 0.011274803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 0.0013014604 0 -1 282 -0.00043818163 -2 -3 283 0.004469239</internalNodes>
      <leafValues>-0.44909784 -0.023370743 0.3139738 -0.72850925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.00017252468 0 -1 285 0.003058875 -2 -3 286 0.0006210841</internalNodes>
      <leafValues>-0.011772786 -0.50135076 -0.1308839 0.324654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.00019682481 0 -1 288 0.024223313 -2 -3 289 -0.0053224135</internalNodes>
      <leafValues>-0.5775664 0.012723757 -0.22803915 0.21625634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0049603004 0 -1 291 -0.20954064 -2 -3 292 0.00063400314</internalNodes>
      <leafValues>0.81837314 -0.6863972 0.139225 -0.15278624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.009745348 0 -1 294 -0.0634233 -2 -3 295 -0.025975056</internalNodes>
      <leafValues>-0.52685726 0.05223402 0.06147793 -1.0786701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0028349347 0 -1 297 -0.00014922612 -2 -3 298 -0.00017112463</internalNodes>
      <leafValues>-0.53794014 -0.041569002 0.35005468 -0.095494606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.003909892 0 -1 300 0.0002352581 -2 -3 301 0.0032435418</internalNodes>
      <leafValues>0.36180386 -0.15049262 -0.29610214 0.15059236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.00029629888 0 -1 303 -0.0011766654 -2 -3 304 -0.0005150257</internalNodes>
      <leafValues>-0.090476476 -0.6193893 0.2606735 -0.06276581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.03149592 0 -1 306 0.01836823 -2 -3 307 -0.037450157</internalNodes>
      <leafValues>-0.10989745 0.13617867 2.0361774 -1.4097607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0035550143 0 -1 309 -0.0011509107 -2 -3 310 0.013018361</internalNodes>
      <leafValues>0.17510475 -0.104395546 -1.0305854 0.8074275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.000320355 0 -1 312 -0.005369352 -2 -3 313 -0.0143188685</internalNodes>
      <leafValues>0.23871833 -0.2680373 -0.2486761 0.3044366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0017184014 0 -1 315 -0.0011494397 -2 -3 316 -0.0035360588</internalNodes>
      <leafValues>-0.84086126 -0.21362446 -0.9486026 0.074613914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.015959494 0 -1 318 0.002305018 -2 -3 319 0.012021355</internalNodes>
      <leafValues>0.31612733 -0.46019012 -0.2804368 0.1874052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.09095834 0 -1 321 -0.0003983415 -2 -3 322 0.005638385</internalNodes>
      <leafValues>-0.18691768 0.09151229 -0.8776988 0.573438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.059719235 0 -1 324 -0.0014673941 -2 -3 325 0.095786475</internalNodes>
      <leafValues>-0.5813049 -0.024663014 -0.0051536076 0.43478677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.012860333 0 -1 327 0.0138448225 -2 -3 328 -0.004359278</internalNodes>
      <leafValues>-1.1783991 0.9403186 -0.5693016 0.03796614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.004975411 0 -1 330 0.0018604151 -2 -3 331 -0.0008770551</internalNodes>
      <leafValues>-0.17627147 0.1743292 -0.111852415 0.45055115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.001544548 0 -1 333 0.010891461 -2 -3 334 -0.0016536663</internalNodes>
      <leafValues>-0.008392324 0.4198035 -0.7347101 -0.06317847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.009207888 0 -1 336 0.013683787 -2 -3 337 0.0022552807</internalNodes>
      <leafValues>-0.02309899 -0.62854683 0.5799488 -0.793024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.0050516417 0 -1 339 0.0049913395 -2 -3 340 -0.0014144247</internalNodes>
      <leafValues>-0.15508644 0.26430762 0.58355445 0.09891901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.014395111 0 -1 342 -0.007328765 -2 -3 343 0.0005798864</internalNodes>
      <leafValues>-0.88011026 -0.11311201 0.43863443 -0.09217823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.0041037537 0 -1 345 0.26074687 -2 -3 346 -0.010870968</internalNodes>
      <leafValues>-0.011688147 -0.41497895 -0.58077174 0.30739233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.006492326 0 -1 348 -0.0006260632 -2 -3 349 0.0065493817</internalNodes>
      <leafValues>-0.36396593 0.36850402 -0.2597657 0.12792282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.0025073593 0 -1 351 0.0022996848 -2 -3 352 0.009961052</internalNodes>
      <leafValues>-0.22798598 0.36168802 -0.2953273 0.11707515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -4.7395537e-05 0 -1 354 -4.540164e-05 -2 -3 355 -0.004296314</internalNodes>
      <leafValues>0.27985948 -0.07514957 0.11398887 -0.44189137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.0025944551 0 -1 357 -0.086183846 -2 -3 358 0.00910116</internalNodes>
      <leafValues>-0.21250378 0.10053988 -0.84446037 -0.04838753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.0011743832 0 -1 360 0.026705856 -2 -3 361 0.019200785</internalNodes>
      <leafValues>-0.044367574 0.32998773 -0.15745762 -0.8559437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.02622525 0 -1 363 0.032731116 -2 -3 364 -0.0010647643</internalNodes>
      <leafValues>-0.77780294 0.5440483 0.25368506 -0.09893174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.08184941 0 -1 366 -0.0039271982 -2 -3 367 0.08550349</internalNodes>
      <leafValues>-0.37023884 0.05403575 -0.88055205 0.42949733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.00050738757 0 -1 369 0.0011050839 -2 -3 370 0.0031229362</internalNodes>
      <leafValues>-0.30449134 0.18246071 -0.04652239 0.2216957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.00048289617 0 -1 372 -0.004925548 -2 -3 373 0.0029516132</internalNodes>
      <leafValues>0.44159746 0.048194204 -0.043453384 -0.46262914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 -0.052057896 0 -1 375 0.026774023 -2 -3 376 0.006576812</internalNodes>
      <leafValues>-0.7525661 1.555788 -0.05368042 0.20807052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.021648884 0 -1 378 0.011785902 -2 -3 379 0.035531625</internalNodes>
      <leafValues>-0.040342562 0.25312594 -0.65702766 0.83459824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.015914563 0 -1 381 0.026052542 -2 -3 382 0.0031660562</internalNodes>
      <leafValues>-1.2115486 0.064494535 0.03688415 -0.7441936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.003984106 0 -1 384 0.00094073586 -2 -3 385 -0.008940426</internalNodes>
      <leafValues>0.08092948 -0.23689374 0.56557816 -0.1113051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.030034954 0 -1 387 0.02471814 -2 -3 388 -0.0009775532</internalNodes>
      <leafValues>-1.3984413 2.0755708 -0.2763373 0.047116518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.0009157215 0 -1 390 0.0004499451 -2 -3 391 -0.0004616922</internalNodes>
      <leafValues>-0.17319626 0.12086946 0.3826615 -0.1638306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0142361745 0 -1 393 -0.00999503 -2 -3 394 0.00042676897</internalNodes>
      <leafValues>-1.6075809 -0.2062239 0.12565224 -0.14952467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.17986944 0 -1 396 0.009547275 -2 -3 397 0.001421785</internalNodes>
      <leafValues>-0.13293591 0.2783247 -0.08924233 0.4013057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.009302915 0 -1 399 -0.0127555635 -2 -3 400 0.1348645</internalNodes>
      <leafValues>0.39268064 -0.104378656 -0.029893838 -0.5631758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.001074793 0 -1 402 -0.0023874496 -2 -3 403 0.023215925</internalNodes>
      <leafValues>0.039638776 -0.24635907 -0.10591449 0.4002434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.012803111 0 -1 405 -0.011414927 -2 -3 406 0.00020670824</internalNodes>
      <leafValues>0.05261588 -0.19721146 -0.16256376 0.37609008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.046964604 0 -1 408 -0.006752758 -2 -3 409 0.0031033182</internalNodes>
      <leafValues>2.1828415 -1.799222 -0.038355194 0.1748822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.005624241 0 -1 411 -0.18151823 -2 -3 412 0.017728582</internalNodes>
      <leafValues>0.5547523 -0.86837727 -0.021328898 0.27921724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0077992864 0 -1 414 -0.0043946737 -2 -3 415 -0.004843799</internalNodes>
      <leafValues>-0.25130785 0.08570074 0.6283584 -0.86075515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.003124563 0 -1 417 0.005873964 -2 -3 418 0.0025394766</internalNodes>
      <leafValues>-0.022676727 0.30149353 -0.69241416 0.12613858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.31666988 0 -1 420 -0.004805284 -2 -3 421 -0.0022360268</internalNodes>
      <leafValues>0.30011174 -0.60120386 0.19995087 -0.09295308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0062840423 0 -1 423 0.0027339375 -2 -3 424 -0.12629217</internalNodes>
      <leafValues>0.04359299 -0.63233495 1.6529064 -0.9599429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.04357735 0 -1 426 0.010932499 -2 -3 427 -3.774821e-05</internalNodes>
      <leafValues>-0.66040295 0.69908357 0.06895957 -0.19389662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 0.00043045398 0 -1 429 0.012719362 -2 -3 430 0.012661653</internalNodes>
      <leafValues>0.083870046 -0.76714796 -0.5059328 0.0384391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.022695009 0 -1 432 0.020687781 -2 -3 433 -0.0008778506</internalNodes>
      <leafValues>-1.0021087 0.18696266 0.18744561 -0.07510477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.010787048 0 -1 435 -0.003260993 -2 -3 436 0.040130094</internalNodes>
      <leafValues>0.63730913 -0.032428168 -0.026243787 -0.4625846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 4.6611858e-05 0 -1 438 -0.00027104345 -2 -3 439 0.002031927</internalNodes>
      <leafValues>0.15107465 -0.25401878 0.19147919 -0.28384924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.010585828 0 -1 440 -0.00081614195 -2 -3 441 0.031201296</internalNodes>
      <leafValues>0.076655336 -0.19873492 0.3008202 -0.69487166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 -0.0013190592 0 -1 443 0.017795715 -2 -3 444 0.038748447</internalNodes>
      <leafValues>-0.7712099 0.27661467 -0.0016970725 0.3304111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.0006542676 0 -1 446 0.028367639 -2 -3 447 0.00035687292</internalNodes>
      <leafValues>0.07991539 -0.6811511 -0.54746115 -0.033647843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 0.020630555 0 -1 65 -0.0013682474 -2 -3 449 -0.005585498</internalNodes>
      <leafValues>-0.53847724 0.0535085 0.22849129 -0.8965579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 4.0103503e-05 0 -1 451 -0.011865157 -2 -3 452 -0.03370083</internalNodes>
      <leafValues>-0.019303896 -0.3670286 0.37304404 0.026914865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.00033071675 0 -1 454 0.03973335 -2 -3 455 -0.0054267184</internalNodes>
      <leafValues>0.09117295 -1.1329368 0.1499376 -0.36136654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 0.0018287771 0 -1 457 -0.36178493 -2 -3 458 -0.00038587576</internalNodes>
      <leafValues>-1.3624824 -0.07894354 0.38738394 -0.041663833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.001790022 0 -1 460 0.0066062002 -2 -3 461 0.0033421516</internalNodes>
      <leafValues>0.04003353 0.54708165 -0.2034589 0.13062215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.0025437202 0 -1 463 0.51027954 -2 -3 464 -0.024692949</internalNodes>
      <leafValues>0.04214791 0.80909485 0.16003568 -0.419361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0021192778 0 -1 466 0.019381333 -2 -3 467 0.13262865</internalNodes>
      <leafValues>-0.18022753 0.10891109 0.2415284 -0.55119836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.08616768 0 -1 469 -0.006392872 -2 -3 83 -0.018481974</internalNodes>
      <leafValues>0.32220474 -0.22349045 -0.9135017 -0.035009414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 -0.0010498198 0 -1 470 -0.08591063 -2 -3 471 0.12036012</internalNodes>
      <leafValues>0.53074825 -0.5169254 0.06348458 -0.9261929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.019789312 0 -1 473 -0.0059494087 -2 -3 474 0.20984909</internalNodes>
      <leafValues>0.17498438 -0.08815885 -0.67053205 1.3375313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 3.4291363e-05 0 -1 476 0.00027099688 -2 -3 477 -0.039385274</internalNodes>
      <leafValues>-0.24255905 0.089529544 -0.19597176 0.19751985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.015826207 0 -1 479 0.015033593 -2 -3 480 0.0020375878</internalNodes>
      <leafValues>-0.39296007 -1.5149634 -0.044516332 0.23643135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 -0.012516786 0 -1 482 0.0012811995 -2 -3 483 -0.011131771</internalNodes>
      <leafValues>0.34286025 -0.36349815 -0.32812008 0.017563615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 -0.018083645 0 -1 485 -0.009432461 -2 -3 486 0.0074350988</internalNodes>
      <leafValues>0.9903002 -1.1545365 0.043601353 -0.4426265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.00451662 0 -1 488 0.05638188 -2 -3 489 -0.0005265715</internalNodes>
      <leafValues>0.04914393 -0.12550513 0.057551272 0.6424133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.0009112671 0 -1 491 -0.01210367 -2 -3 492 0.00018640333</internalNodes>
      <leafValues>-1.6418508 0.14615352 0.08835598 -0.24303904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 0.056272097 0 -1 494 -0.000113264934 -2 -3 495 0.33169138</internalNodes>
      <leafValues>0.11823927 -0.3901201 0.0126298135 0.37122098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.014825482 0 -1 497 -0.049314708 -2 -3 498 0.010171315</internalNodes>
      <leafValues>0.8865686 -0.9598059 -0.05367212 0.23704652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.009149326 0 -1 500 0.002605721 -2 -3 501 -0.001162455</internalNodes>
      <leafValues>0.3738236 -0.6340083 0.19786252 -0.11823791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 0.0034724101 0 -1 503 0.0012159441 -2 -3 504 -0.0025161142</internalNodes>
      <leafValues>0.02245189 -0.33705604 0.38411385 -0.05857349</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.037875026 0 -1 506 -0.000534109 -2 -3 507 -0.21008813</internalNodes>
      <leafValues>-0.29962304 0.045760404 2.3351593 -1.3668512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.00048642146 0 -1 509 0.0033632466 -2 -3 510 -0.00054437364</internalNodes>
      <leafValues>-0.06609098 -0.48228446 0.3951584 0.033035293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0010463353 0 -1 512 -0.014001414 -2 -3 513 -0.00024448684</internalNodes>
      <leafValues>-0.678069 0.2250229 0.12748013 -0.23417358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0046958886 0 -1 515 0.02105724 -2 -3 516 0.03526686</internalNodes>
      <leafValues>-0.9712599 -0.08283086 0.08834409 -0.1419127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 -0.012190755 0 -1 518 -0.00970687 -2 -3 519 0.0018389318</internalNodes>
      <leafValues>0.019709125 -0.90119165 -0.060133833 0.2557174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 -0.027769478 0 -1 521 0.35138965 -2 -3 522 0.011481999</internalNodes>
      <leafValues>-1.0520862 1.3381203 -0.039635442 0.23689708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 523 -0.010151547 0 -1 524 0.0101752635 -2 -3 525 0.00043451082</internalNodes>
      <leafValues>-0.75873756 0.595557 0.09726256 -0.28452817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 -0.0019769976 0 -1 527 0.32437617 -2 -3 528 -0.056327585</internalNodes>
      <leafValues>0.2897514 -0.3321328 -0.51592696 -0.025775857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 0.00079366216 0 -1 530 -0.003252327 -2 -3 531 -0.0006238035</internalNodes>
      <leafValues>0.2597804 -0.34626654 -0.26692086 0.3507818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.0031087846 0 -1 533 -0.015397944 -2 -3 534 0.0003744412</internalNodes>
      <leafValues>0.75989914 -0.97400975 0.15267636 -0.11903498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 0.0018799403 0 -1 536 -0.0022340217 -2 -3 537 0.005345644</internalNodes>
      <leafValues>-0.1945827 0.099042855 -1.2552428 -0.27904376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 0.0026271513 0 -1 539 0.0013680765 -2 -3 540 0.19340427</internalNodes>
      <leafValues>-0.2987926 0.12498381 0.2601957 -0.38699654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 541 0.018097844 0 -1 542 0.22051565 -2 -3 543 -0.024303162</internalNodes>
      <leafValues>-0.012225191 -0.42783114 -0.89596957 0.3541256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 0.038720537 0 -1 545 -0.02833332 -2 -3 546 -0.0050077247</internalNodes>
      <leafValues>-0.57537055 -0.017869905 -0.6469382 0.12792206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.01955903 0 -1 548 0.0475806 -2 -3 549 -0.0019391584</internalNodes>
      <leafValues>-0.9963176 0.98015183 -0.43975 0.03198374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 -3.712871e-05 0 -1 551 -0.0042100567 -2 -3 552 0.0020560245</internalNodes>
      <leafValues>-0.15107948 0.23277542 -0.20790182 0.22053954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 0.00023166093 0 -1 554 -0.00065086805 -2 -3 555 -0.009014757</internalNodes>
      <leafValues>0.15176658 -0.20051171 -0.9314053 0.11283177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.01739635 0 -1 557 0.0060699903 -2 -3 558 0.024680652</internalNodes>
      <leafValues>-0.044996925 0.2900608 -1.2857584 1.3736159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 559 -0.0004455675 0 -1 560 -0.00021009932 -2 -3 561 -5.328547e-05</internalNodes>
      <leafValues>0.015883183 -0.6044011 0.2555508 -0.08982935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 -0.0075008646 0 -1 563 -0.03194228 -2 -3 564 0.02557791</internalNodes>
      <leafValues>-0.91397536 0.2112107 -0.0024198142 -0.46113142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 565 0.014560189 0 -1 566 0.09856796 -2 -3 567 0.001975915</internalNodes>
      <leafValues>-0.020303773 -0.75755036 -0.27357975 0.7720611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 -0.058096733 0 -1 569 0.0015831348 -2 -3 570 -0.07134728</internalNodes>
      <leafValues>-0.16424744 0.65611947 0.37263665 -0.053904228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 -0.27115893 0 -1 572 0.009381082 -2 -3 573 0.002362565</internalNodes>
      <leafValues>1.2790205 -0.84179455 -0.09254664 0.115418546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.00068019604 0 -1 575 0.01601073 -2 -3 576 -0.06189451</internalNodes>
      <leafValues>-0.29827452 0.07977675 -1.4074508 0.068370186</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>224</maxWeakCount>
    <stageThreshold>7.1064286</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.08896895 0 -1 267 -0.036623575 -2 -3 268 -0.00074105186</internalNodes>
      <leafValues>0.87718064 -1.1771461 -0.3476282 0.10332069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.006569838 0 -1 270 -0.0008565404 -2 -3 271 0.00013688431</internalNodes>
      <leafValues>-0.340921 0.010168704 0.5107368 -0.5136821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.0030200332 0 -1 273 -0.009452568 -2 -3 274 0.003722025</internalNodes>
      <leafValues>0.16639192 -0.33029434 0.13660392 -0.5943657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.08960862 0 -1 276 -0.0061492547 -2 -3 277 -0.0018457959</internalNodes>
      <leafValues>0.2342064 -0.038141683 -0.008636873 -0.7818295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0050200084 0 -1 279 0.03313096 -2 -3 280 -0.23454723</internalNodes>
      <leafValues>-0.7705398 0.48366302 0.8753406 0.011274803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 0.0013014604 0 -1 282 -0.00043818163 -2 -3 283 0.004469239</internalNodes>
      <leafValues>-0.44909784 -0.023370743 0.3139738 -0.72850925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.00017252468 0 -1 285 0.003058875 -2 -3 286 0.0006210841</internalNodes>
      <leafValues>-0.011772786 -0.50135076 -0.1308839 0.324654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.00019682481 0 -1 288 0.024223313 -2 -3 289 -0.0053224135</internalNodes>
      <leafValues>-0.5775664 0.012723757 -0.22803915 0.21625634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0049603004 0 -1 291 -0.20954064 -2 -3 292 0.00063400314</internalNodes>
      <leafValues>0.81837314 -0.6863972 0.139225 -0.15278624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.009745348 0 -1 294 -0.0634233 -2 -3 295 -0.025975056</internalNodes>
      <leafValues>-0.52685726 0.05223402 0.06147793 -1.0786701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0028349347 0 -1 297 -0.00014922612 -2 -3 298 -0.00017112463</internalNodes>
      <leafValues>-0.53794014 -0.041569002 0.35005468 -0.095494606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.003909892 0 -1 300 0.0002352581 -2 -3 301 0.0032435418</internalNodes>
      <leafValues>0.36180386 -0.15049262 -0.29610214 0.15059236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.00029629888 0 -1 303 -0.0011766654 -2 -3 304 -0.0005150257</internalNodes>
      <leafValues>-0.090476476 -0.6193893 0.2606735 -0.06276581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.03149592 0 -1 306 0.01836823 -2 -3 307 -0.037450157</internalNodes>
      <leafValues>-0.10989745 0.13617867 2.0361774 -1.4097607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0035550143 0 -1 309 -0.0011509107 -2 -3 310 0.013018361</internalNodes>
      <leafValues>0.17510475 -0.104395546 -1.0305854 0.8074275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.000320355 0 -1 312 -0.005369352 -2 -3 313 -0.0143188685</internalNodes>
      <leafValues>0.23871833 -0.2680373 -0.2486761 0.3044366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0017184014 0 -1 315 -0.0011494397 -2 -3 316 -0.0035360588</internalNodes>
      <leafValues>-0.84086126 -0.21362446 -0.9486026 0.074613914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.015959494 0 -1 318 0.002305018 -2 -3 319 0.012021355</internalNodes>
      <leafValues>0.31612733 -0.46019012 -0.2804368 0.1874052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.09095834 0 -1 321 -0.0003983415 -2 -3 322 0.005638385</internalNodes>
      <leafValues>-0.18691768 0.09151229 -0.8776988 0.573438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.059719235 0 -1 324 -0.0014673941 -2 -3 325 0.095786475</internalNodes>
      <leafValues>-0.5813049 -0.024663014 -0.0051536076 0.43478677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.012860333 0 -1 327 0.0138448225 -2 -3 328 -0.004359278</internalNodes>
      <leafValues>-1.1783991 0.9403186 -0.5693016 0.03796614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.004975411 0 -1 330 0.0018604151 -2 -3 331 -0.0008770551</internalNodes>
      <leafValues>-0.17627147 0.1743292 -0.111852415 0.45055115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.001544548 0 -1 333 0.010891461 -2 -3 334 -0.0016536663</internalNodes>
      <leafValues>-0.008392324 0.4198035 -0.7347101 -0.06317847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.009207888 0 -1 336 0.013683787 -2 -3 337 0.0022552807</internalNodes>
      <leafValues>-0.02309899 -0.62854683 0.5799488 -0.793024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.0050516417 0 -1 339 0.0049913395 -2 -3 340 -0.0014144247</internalNodes>
      <leafValues>-0.15508644 0.26430762 0.58355445 0.09891901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.014395111 0 -1 342 -0.007328765 -2 -3 343 0.0005798864</internalNodes>
      <leafValues>-0.88011026 -0.11311201 0.43863443 -0.09217823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.0041037537 0 -1 345 0.26074687 -2 -3 346 -0.010870968</internalNodes>
      <leafValues>-0.011688147 -0.41497895 -0.58077174 0.30739233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.006492326 0 -1 348 -0.0006260632 -2 -3 349 0.0065493817</internalNodes>
      <leafValues>-0.36396593 0.36850402 -0.2597657 0.12792282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.0025073593 0 -1 351 0.0022996848 -2 -3 352 0.009961052</internalNodes>
      <leafValues>-0.22798598 0.36168802 -0.2953273 0.11707515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -4.7395537e-05 0 -1 354 -4.540164e-05 -2 -3 355 -0.004296314</internalNodes>
      <leafValues>0.27985948 -0.07514957 0.11398887 -0.44189137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.0025944551 0 -1 357 -0.086183846 -2 -3 358 0.00910116</internalNodes>
      <leafValues>-0.21250378 0.10053988 -0.84446037 -0.04838753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.0011743832 0 -1 360 0.026705856 -2 -3 361 0.019200785</internalNodes>
      <leafValues>-0.044367574 0.32998773 -0.15745762 -0.8559437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.02622525 0 -1 363 0.032731116 -2 -3 364 -0.0010647643</internalNodes>
      <leafValues>-0.77780294 0.5440483 0.25368506 -0.09893174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.08184941 0 -1 366 -0.0039271982 -2 -3 367 0.08550349</internalNodes>
      <leafValues>-0.37023884 0.05403575 -0.88055205 0.42949733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.00050738757 0 -1 369 0.0011050839 -2 -3 370 0.0031229362</internalNodes>
      <leafValues>-0.30449134 0.18246071 -0.04652239 0.2216957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.00048289617 0 -1 372 -0.004925548 -2 -3 373 0.0029516132</internalNodes>
      <leafValues>0.44159746 0.048194204 -0.043453384 -0.46262914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 -0.052057896 0 -1 375 0.026774023 -2 -3 376 0.006576812</internalNodes>
      <leafValues>-0.7525661 1.555788 -0.05368042 0.20807052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.021648884 0 -1 378 0.011785902 -2 -3 379 0.035531625</internalNodes>
      <leafValues>-0.040342562 0.25312594 -0.65702766 0.83459824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.015914563 0 -1 381 0.026052542 -2 -3 382 0.0031660562</internalNodes>
      <leafValues>-1.2115486 0.064494535 0.03688415 -0.7441936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.003984106 0 -1 384 0.00094073586 -2 -3 385 -0.008940426</internalNodes>
      <leafValues>0.08092948 -0.23689374 0.56557816 -0.1113051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.030034954 0 -1 387 0.02471814 -2 -3 388 -0.0009775532</internalNodes>
      <leafValues>-1.3984413 2.0755708 -0.2763373 0.047116518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.0009157215 0 -1 390 0.0004499451 -2 -3 391 -0.0004616922</internalNodes>
      <leafValues>-0.17319626 0.12086946 0.3826615 -0.1638306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0142361745 0 -1 393 -0.00999503 -2 -3 394 0.00042676897</internalNodes>
      <leafValues>-1.6075809 -0.2062239 0.12565224 -0.14952467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.17986944 0 -1 396 0.009547275 -2 -3 397 0.001421785</internalNodes>
      <leafValues>-0.13293591 0.2783247 -0.08924233 0.4013057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.009302915 0 -1 399 -0.0127555635 -2 -3 400 0.1348645</internalNodes>
      <leafValues>0.39268064 -0.104378656 -0.029893838 -0.5631758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.001074793 0 -1 402 -0.0023874496 -2 -3 403 0.023215925</internalNodes>
      <leafValues>0.039638776 -0.24635907 -0.10591449 0.4002434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.012803111 0 -1 405 -0.011414927 -2 -3 406 0.00020670824</internalNodes>
      <leafValues>0.05261588 -0.19721146 -0.16256376 0.37609008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.046964604 0 -1 408 -0.006752758 -2 -3 409 0.0031033182</internalNodes>
      <leafValues>2.1828415 -1.799222 -0.038355194 0.1748822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.005624241 0 -1 411 -0.18151823 -2 -3 412 0.017728582</internalNodes>
      <leafValues>0.5547523 -0.86837727 -0.021328898 0.27921724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0077992864 0 -1 414 -0.0043946737 -2 -3 415 -0.004843799</internalNodes>
      <leafValues>-0.25130785 0.08570074 0.6283584 -0.86075515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.003124563 0 -1 417 0.005873964 -2 -3 418 0.0025394766</internalNodes>
      <leafValues>-0.022676727 0.30149353 -0.69241416 0.12613858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.31666988 0 -1 420 -0.004805284 -2 -3 421 -0.0022360268</internalNodes>
      <leafValues>0.30011174 -0.60120386 0.19995087 -0.09295308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0062840423 0 -1 423 0.0027339375 -2 -3 424 -0.12629217</internalNodes>
      <leafValues>0.04359299 -0.63233495 1.6529064 -0.9599429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.04357735 0 -1 426 0.010932499 -2 -3 427 -3.774821e-05</internalNodes>
      <leafValues>-0.66040295 0.69908357 0.06895957 -0.19389662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 0.00043045398 0 -1 429 0.012719362 -2 -3 430 0.012661653</internalNodes>
      <leafValues>0.083870046 -0.76714796 -0.5059328 0.0384391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.022695009 0 -1 432 0.020687781 -2 -3 433 -0.0008778506</internalNodes>
      <leafValues>-1.0021087 0.18696266 0.18744561 -0.07510477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.010787048 0 -1 435 -0.003260993 -2 -3 436 0.040130094</internalNodes>
      <leafValues>0.63730913 -0.032428168 -0.026243787 -0.4625846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 4.6611858e-05 0 -1 438 -0.00027104345 -2 -3 439 0.002031927</internalNodes>
      <leafValues>0.15107465 -0.25401878 0.19147919 -0.28384924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.010585828 0 -1 440 -0.00081614195 -2 -3 441 0.031201296</internalNodes>
      <leafValues>0.076655336 -0.19873492 0.3008202 -0.69487166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 -0.0013190592 0 -1 443 0.017795715 -2 -3 444 0.038748447</internalNodes>
      <leafValues>-0.7712099 0.27661467 -0.0016970725 0.3304111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.0006542676 0 -1 446 0.028367639 -2 -3 447 0.00035687292</internalNodes>
      <leafValues>0.07991539 -0.6811511 -0.54746115 -0.033647843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 0.020630555 0 -1 65 -0.0013682474 -2 -3 449 -0.005585498</internalNodes>
      <leafValues>-0.53847724 0.0535085 0.22849129 -0.8965579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 4.0103503e-05 0 -1 451 -0.011865157 -2 -3 452 -0.03370083</internalNodes>
      <leafValues>-0.019303896 -0.3670286 0.37304404 0.026914865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.00033071675 0 -1 454 0.03973335 -2 -3 455 -0.0054267184</internalNodes>
      <leafValues>0.09117295 -1.1329368 0.1499376 -0.36136654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 0.0018287771 0 -1 457 -0.36178493 -2 -3 458 -0.00038587576</internalNodes>
      <leafValues>-1.3624824 -0.07894354 0.38738394 -0.041663833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.001790022 0 -1 460 0.0066062002 -2 -3 461 0.0033421516</internalNodes>
      <leafValues>0.04003353 0.54708165 -0.2034589 0.13062215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.0025437202 0 -1 463 0.51027954 -2 -3 464 -0.024692949</internalNodes>
      <leafValues>0.04214791 0.80909485 0.16003568 -0.419361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0021192778 0 -1 466 0.019381333 -2 -3 467 0.13262865</internalNodes>
      <leafValues>-0.18022753 0.10891109 0.2415284 -0.55119836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.08616768 0 -1 469 -0.006392872 -2 -3 83 -0.018481974</internalNodes>
      <leafValues>0.32220474 -0.22349045 -0.9135017 -0.035009414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 -0.0010498198 0 -1 470 -0.08591063 -2 -3 471 0.12036012</internalNodes>
      <leafValues>0.53074825 -0.5169254 0.06348458 -0.9261929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.019789312 0 -1 473 -0.0059494087 -2 -3 474 0.20984909</internalNodes>
      <leafValues>0.17498438 -0.08815885 -0.67053205 1.3375313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 3.4291363e-05 0 -1 476 0.00027099688 -2 -3 477 -0.039385274</internalNodes>
      <leafValues>-0.24255905 0.089529544 -0.19597176 0.19751985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.015826207 0 -1 479 0.015033593 -2 -3 480 0.0020375878</internalNodes>
      <leafValues>-0.39296007 -1.5149634 -0.044516332 0.23643135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 -0.012516786 0 -1 482 0.0012811995 -2 -3 483 -0.011131771</internalNodes>
      <leafValues>0.34286025 -0.36349815 -0.32812008 0.017563615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 -0.018083645 0 -1 485 -0.009432461 -2 -3 486 0.0074350988</internalNodes>
      <leafValues>0.9903002 -1.1545365 0.043601353 -0.4426265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.00451662 0 -1 488 0.05638188 -2 -3 489 -0.0005265715</internalNodes>
      <leafValues>0.04914393 -0.12550513 0.057551272 0.6424133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.0009112671 0 -1 491 -0.01210367 -2 -3 492 0.00018640333</internalNodes>
      <leafValues>-1.6418508 0.14615352 0.08835598 -0.24303904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 0.056272097 0 -1 494 -0.000113264934 -2 -3 495 0.33169138</internalNodes>
      <leafValues>0.11823927 -0.3901201 0.0126298135 0.37122098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.014825482 0 -1 497 -0.049314708 -2 -3 498 0.010171315</internalNodes>
      <leafValues>0.8865686 -0.9598059 -0.05367212 0.23704652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.009149326 0 -1 500 0.002605721 -2 -3 501 -0.001162455</internalNodes>
      <leafValues>0.3738236 -0.6340083 0.19786252 -0.11823791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 0.0034724101 0 -1 503 0.0012159441 -2 -3 504 -0.0025161142</internalNodes>
      <leafValues>0.02245189 -0.33705604 0.38411385 -0.05857349</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.037875026 0 -1 506 -0.000534109 -2 -3 507 -0.21008813</internalNodes>
      <leafValues>-0.29962304 0.045760404 2.3351593 -1.3668512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.00048642146 0 -1 509 0.0033632466 -2 -3 510 -0.00054437364</internalNodes>
      <leafValues>-0.06609098 -0.48228446 0.3951584 0.033035293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0010463353 0 -1 512 -0.014001414 -2 -3 513 -0.00024448684</internalNodes>
      <leafValues>-0.678069 0.2250229 0.12748013 -0.23417358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0046958886 0 -1 515 0.02105724 -2 -3 516 0.03526686</internalNodes>
      <leafValues>-0.9712599 -0.08283086 0.08834409 -0.1419127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 -0.012190755 0 -1 518 -0.00970687 -2 -3 519 0.0018389318</internalNodes>
      <leafValues>0.019709125 -0.90119165 -0.060133833 0.2557174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 -0.027769478 0 -1 521 0.35138965 -2 -3 522 0.011481999</internalNodes>
      <leafValues>-1.0520862 1.3381203 -0.039635442 0.23689708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 523 -0.010151547 0 -1 524 0.0101752635 -2 -3 525 0.00043451082</internalNodes>
      <leafValues>-0.75873756 0.595557 0.09726256 -0.28452817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 -0.0019769976 0 -1 527 0.32437617 -2 -3 528 -0.056327585</internalNodes>
      <leafValues>0.2897514 -0.3321328 -0.51592696 -0.025775857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 0.00079366216 0 -1 530 -0.003252327 -2 -3 531 -0.0006238035</internalNodes>
      <leafValues>0.2597804 -0.34626654 -0.26692086 0.3507818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.0031087846 0 -1 533 -0.015397944 -2 -3 534 0.0003744412</internalNodes>
      <leafValues>0.75989914 -0.97400975 0.15267636 -0.11903498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 0.0018799403 0 -1 536 -0.0022340217 -2 -3 537 0.005345644</internalNodes>
      <leafValues>-0.1945827 0.099042855 -1.2552428 -0.27904376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 0.0026271513 0 -1 539 0.0013680765 -2 -3 540 0.19340427</internalNodes>
      <leafValues>-0.2987926 0.12498381 0.2601957 -0.38699654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 541 0.018097844 0 -1 542 0.22051565 -2 -3 543 -0.024303162</internalNodes>
      <leafValues>-0.012225191 -0.42783114 -0.89596957 0.3541256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 0.038720537 0 -1 545 -0.02833332 -2 -3 546 -0.0050077247</internalNodes>
      <leafValues>-0.57537055 -0.017869905 -0.6469382 0.12792206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.01955903 0 -1 548 0.0475806 -2 -3 549 -0.0019391584</internalNodes>
      <leafValues>-0.9963176 0.98015183 -0.43975 0.03198374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 -3.712871e-05 0 -1 551 -0.0042100567 -2 -3 552 0.0020560245</internalNodes>
      <leafValues>-0.15107948 0.23277542 -0.20790182 0.22053954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 0.00023166093 0 -1 554 -0.00065086805 -2 -3 555 -0.009014757</internalNodes>
      <leafValues>0.15176658 -0.20051171 -0.9314053 0.11283177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.01739635 0 -1 557 0.0060699903 -2 -3 558 0.024680652</internalNodes>
      <leafValues>-0.044996925 0.2900608 -1.2857584 1.3736159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 559 -0.0004455675 0 -1 560 -0.00021009932 -2 -3 561 -5.328547e-05</internalNodes>
      <leafValues>0.015883183 -0.6044011 0.2555508 -0.08982935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 -0.0075008646 0 -1 563 -0.03194228 -2 -3 564 0.02557791</internalNodes>
      <leafValues>-0.91397536 0.2112107 -0.0024198142 -0.46113142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 565 0.014560189 0 -1 566 0.09856796 -2 -3 567 0.001975915</internalNodes>
      <leafValues>-0.020303773 -0.75755036 -0.27357975 0.7720611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 -0.058096733 0 -1 569 0.0015831348 -2 -3 570 -0.07134728</internalNodes>
      <leafValues>-0.16424744 0.65611947 0.37263665 -0.053904228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 -0.27115893 0 -1 572 0.009381082 -2 -3 573 0.002362565</internalNodes>
      <leafValues>1.2790205 -0.84179455 -0.09254664 0.115418546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.00068019604 0 -1 575 0.01601073 -2 -3 576 -0.06189451</internalNodes>
      <leafValues>-0.29827452 0.07977675 -1.4074508 0.068370186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0026122616 0 -1 578 0.0040903194 -2 -3 579 0.17688887</internalNodes>
      <leafValues>-0.03517116 0.20895156 -0.5422427 0.5596122</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 -0.007858964 0 -1 581 -0.0052641993 -2 -3 582 -8.4575295e-05</internalNodes>
      <leafValues>0.48381054 -0.011871286 0.13444366 -0.25245544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 583 0.02708063 0 -1 584 0.0012795094 -2 -3 585 -0.0041616783</internalNodes>
      <leafValues>0.016894303 -0.38250554 0.6044433 0.05436272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 586 0.21803781 0 -1 587 0.01098286 -2 -3 588 0.0022210912</internalNodes>
      <leafValues>0.03269752 -0.3360459 0.18092155 -1.0598274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 589 0.0064048353 0 -1 590 -0.027970392 -2 -3 591 0.00040578182</internalNodes>
      <leafValues>-0.6858389 -0.021461673 0.29942897 -0.39412335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 0.0018482341 0 -1 593 0.001468657 -2 -3 594 0.00062082184</internalNodes>
      <leafValues>-0.40653342 0.17481194 -0.0045566084 0.23632039</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 0.0015661463 0 -1 596 -0.0160519 -2 -3 597 0.0051877564</internalNodes>
      <leafValues>-0.40799528 0.046475645 -0.7734011 0.105293505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.00018489824 0 -1 599 -0.00026991699 -2 -3 600 0.00692987</internalNodes>
      <leafValues>0.2738089 -0.0029215014 -0.33213457 0.108220056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0032289475 0 -1 602 -0.0017919566 -2 -3 603 -0.021131746</internalNodes>
      <leafValues>0.05012323 -0.46060514 -0.33788744 0.087614395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.008348536 0 -1 605 0.026603281 -2 -3 606 0.15069051</internalNodes>
      <leafValues>-0.037390035 -0.78015274 0.17093202 2.0290155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0015321483 0 -1 608 0.0362819 -2 -3 609 0.00030663537</internalNodes>
      <leafValues>-0.017732965 0.2443301 -0.03751732 -0.6756598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 0.012582049 0 -1 611 -0.00030500535 -2 -3 612 -0.00665095</internalNodes>
      <leafValues>0.16767615 -0.17215487 -0.37769997 0.24940272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.015367158 0 -1 614 0.0030515136 -2 -3 615 0.00025139336</internalNodes>
      <leafValues>0.019337364 -0.46965075 0.4276929 -0.27208537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.019184548 0 -1 617 0.051276818 -2 -3 618 0.010217871</internalNodes>
      <leafValues>0.06415977 -0.9706008 0.027946722 -0.36692968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 9.5501775e-05 0 -1 620 0.012673544 -2 -3 621 -0.109659284</internalNodes>
      <leafValues>0.016200462 0.26743278 -0.7159886 -0.15250178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.0014596515 0 -1 623 -0.0010982169 -2 -3 624 0.33116677</internalNodes>
      <leafValues>-0.51634264 -0.03481307 0.0415559 0.6701229</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.0012773813 0 -1 626 0.008035073 -2 -3 627 0.012759158</internalNodes>
      <leafValues>-0.48198697 0.15624411 0.033318643 0.32797378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.0022734334 0 -1 629 0.011675649 -2 -3 630 -0.00803954</internalNodes>
      <leafValues>-0.078664854 -0.5908179 -0.32213584 0.21022272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.005099637 0 -1 632 -0.0038345638 -2 -3 633 -0.2881859</internalNodes>
      <leafValues>-0.42907202 0.32708672 -0.9408089 -0.045243528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 -5.246898e-05 0 -1 635 0.0032087364 -2 -3 636 0.0020887544</internalNodes>
      <leafValues>0.21227089 -0.37413317 -0.28598952 0.04619889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 -0.039580546 0 -1 638 0.08028497 -2 -3 639 -6.2053456e-05</internalNodes>
      <leafValues>-0.67633873 0.6816874 0.11321218 -0.06982787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0006438769 0 -1 641 -0.028059674 -2 -3 449 0.010359109</internalNodes>
      <leafValues>0.41804004 -0.4341823 0.0030731913 0.15163212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 642 -0.0020818124 0 -1 643 0.074232 -2 -3 644 0.038882364</internalNodes>
      <leafValues>0.26021287 -0.3142661 -0.18427454 0.08095517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 645 -0.09762692 0 -1 646 0.019187003 -2 -3 647 3.986971e-05</internalNodes>
      <leafValues>0.6058737 -0.82827926 -0.15967128 0.11206185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 648 -0.01683448 0 -1 649 0.017719623 -2 -3 650 0.0011733987</internalNodes>
      <leafValues>0.41788852 -0.44366378 -0.10477105 0.14943892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 0.019288104 0 -1 652 -0.0016327759 -2 -3 653 -0.0065542366</internalNodes>
      <leafValues>0.168887 -0.09170812 -0.43432602 0.32531613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 -0.019911386 0 -1 655 0.00070648943 -2 -3 656 -0.0006029476</internalNodes>
      <leafValues>0.30871215 -0.13735211 -0.3050522 0.029732406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 -0.0016484163 0 -1 658 0.00015852926 -2 -3 659 -0.16744119</internalNodes>
      <leafValues>0.20860948 -0.17082986 0.53831714 -0.08667325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.0025524264 0 -1 661 0.0055351444 -2 -3 662 0.020176068</internalNodes>
      <leafValues>0.040921677 -0.33735064 -0.68437856 0.8423582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 0.3331434 0 -1 664 -0.009631539 -2 -3 665 -0.071509644</internalNodes>
      <leafValues>-0.4673523 -0.0041902745 0.96486884 0.046193987</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>254</maxWeakCount>
    <stageThreshold>7.767136</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.020101879 0 -1 1 0.032728013 -2 -3 2 0.006374701</internalNodes>
      <leafValues>-0.4724671 0.99957025 0.39154333 1.6816177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0028416472 0 -1 4 0.018312797 -2 -3 5 0.005524654</internalNodes>
      <leafValues>-0.87657106 0.34933573 0.7480897 -0.81233066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0024474477 0 -1 7 0.0428251 -2 -3 8 0.000670752</internalNodes>
      <leafValues>-0.5155213 0.7524702 0.88463855 -0.0126670515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.005834627 0 -1 10 0.012329044 -2 -3 11 -0.0030500581</internalNodes>
      <leafValues>-0.53980064 0.30353007 -0.15937367 0.7234374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.025613451 0 -1 13 -0.003145293 -2 -3 14 0.008840367</internalNodes>
      <leafValues>-1.0607295 0.64161134 -0.72969973 0.20505178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.012153238 0 -1 16 0.15908363 -2 -3 17 -0.0072151553</internalNodes>
      <leafValues>-1.4956431 -0.33738494 0.5912709 -0.15160814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.00073503563 0 -1 19 -0.027353711 -2 -3 20 -0.0013182191</internalNodes>
      <leafValues>-0.3736991 0.62215537 0.35646248 -0.46504027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.00024021411 0 -1 22 -0.022835568 -2 -3 23 0.08854139</internalNodes>
      <leafValues>-1.3892314 0.30426255 -0.70499766 0.3704367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0012629558 0 -1 25 -0.017315922 -2 -3 26 -0.005227682</internalNodes>
      <leafValues>0.1566089 -0.49345776 0.84239584 0.13694073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.006960389 0 -1 28 0.07704295 -2 -3 29 -0.012579947</internalNodes>
      <leafValues>-1.4523059 -0.31612903 -0.84430707 0.19026543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0075472095 0 -1 31 0.029001728 -2 -3 32 -0.16734979</internalNodes>
      <leafValues>-0.018197225 0.8254796 0.60722935 -0.29851994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.043565203 0 -1 34 0.015286466 -2 -3 35 0.046935707</internalNodes>
      <leafValues>-0.6514619 0.36664292 -0.17410284 0.5327589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0021449206 0 -1 37 -0.00047426927 -2 -3 38 0.002676163</internalNodes>
      <leafValues>-0.2666416 0.581529 -0.5314161 0.37882724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.014743287 0 -1 40 0.0004250678 -2 -3 41 0.26631355</internalNodes>
      <leafValues>0.23891719 -0.38737556 -1.3074539 -0.048449825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002222883 0 -1 43 -0.0035610828 -2 -3 44 -0.032788686</internalNodes>
      <leafValues>0.37463516 -0.24841873 -0.3900691 -1.350505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.00093807944 0 -1 46 0.035725564 -2 -3 47 0.014307307</internalNodes>
      <leafValues>-0.87419367 -0.049534734 -0.086009786 0.547951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.012661997 0 -1 49 -0.0115279965 -2 -3 50 0.0060879765</internalNodes>
      <leafValues>0.29823422 -1.1645898 -0.11127755 0.4798998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0027722227 0 -1 52 0.0039028702 -2 -3 53 -0.018489204</internalNodes>
      <leafValues>-0.09706732 0.4814214 0.20754215 -0.98539454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.011094255 0 -1 55 -0.010483421 -2 -3 56 0.11478036</internalNodes>
      <leafValues>-1.0687202 0.124119274 -0.83106637 0.30682474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0029944922 0 -1 58 -0.028012767 -2 -3 59 -4.1586878e-05</internalNodes>
      <leafValues>-0.56227005 0.6005483 0.08721924 -0.46470448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0016798407 0 -1 61 0.027145263 -2 -3 62 -0.0056356695</internalNodes>
      <leafValues>-0.99649 0.29247895 0.48978123 -0.04483511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0030473259 0 -1 64 -0.025199756 -2 -3 65 0.0015964621</internalNodes>
      <leafValues>0.25969663 -0.35289952 0.44028434 -0.68593556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0010049802 0 -1 67 -0.0013390542 -2 -3 68 0.00086477736</internalNodes>
      <leafValues>-0.3264686 0.44366315 -0.4081206 0.36038038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.9276701 0 -1 70 0.0040192516 -2 -3 71 0.045194678</internalNodes>
      <leafValues>-0.004244597 -0.80969054 0.07229117 1.0021607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.058769397 0 -1 73 0.02075818 -2 -3 74 0.027782205</internalNodes>
      <leafValues>-0.38795337 0.37172747 -0.1382889 0.76673836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058896886 0 -1 76 0.005935166 -2 -3 77 -0.0035759695</internalNodes>
      <leafValues>0.1146917 -0.6832288 -0.11540558 -1.0207994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.064890206 0 -1 79 0.7522177 -2 -3 80 0.0031973699</internalNodes>
      <leafValues>-0.84148943 0.67927015 -0.07404927 0.34765688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.017786345 0 -1 82 0.002537681 -2 -3 83 -0.010724008</internalNodes>
      <leafValues>-0.11233258 0.30004138 -1.5653465 -0.6492712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.004427134 0 -1 85 -0.004104753 -2 -3 86 0.0034641852</internalNodes>
      <leafValues>-0.38787496 0.66947496 -0.23318653 0.23137797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.007039081 0 -1 88 0.0010842149 -2 -3 89 -0.17189847</internalNodes>
      <leafValues>-0.23055488 0.18264079 1.528682 -0.8321153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.005754778 0 -1 91 0.0005222315 -2 -3 92 -0.00071232824</internalNodes>
      <leafValues>0.016848475 0.6826324 0.06177544 -0.40716565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0029511112 0 -1 94 0.022922087 -2 -3 95 0.027204871</internalNodes>
      <leafValues>-1.3887537 -0.46539694 0.06672843 -1.2947744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.0043233456 0 -1 97 0.015004022 -2 -3 98 0.018712955</internalNodes>
      <leafValues>-0.07398491 0.4981121 -0.3674382 0.2292125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 0.012763582 0 -1 100 0.0011282768 -2 -3 101 -0.021706048</internalNodes>
      <leafValues>-0.10963823 0.32734525 -0.017266197 -1.0758128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0031438537 0 -1 103 -0.015887067 -2 -3 104 0.0060479</internalNodes>
      <leafValues>0.25912523 -0.30846068 0.42832062 -0.5898459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 3.4972967e-05 0 -1 106 0.00195837 -2 -3 107 0.00018069326</internalNodes>
      <leafValues>-0.5336511 0.08814565 -0.21322227 0.32440773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 -0.030407852 0 -1 109 -0.021571435 -2 -3 110 -0.05269908</internalNodes>
      <leafValues>-0.082816996 -1.2903575 -0.61351323 0.08470281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.0001923947 0 -1 112 -0.0052423645 -2 -3 113 0.037932068</internalNodes>
      <leafValues>-0.35597757 0.26067638 -0.4791672 0.047944523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.030256718 0 -1 115 -0.029458325 -2 -3 116 -0.004958816</internalNodes>
      <leafValues>0.35265478 -1.088889 -0.6826799 0.0676375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.002055216 0 -1 118 0.008245396 -2 -3 119 0.00011183032</internalNodes>
      <leafValues>-0.2520108 0.21917714 0.4438156 -0.082049794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 76 -0.00670701 0 -1 120 0.07663286 -2 -3 121 -0.0010501572</internalNodes>
      <leafValues>-1.2565209 -0.3712665 0.33575374 -0.117625825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 4.425254e-05 0 -1 123 0.025973856 -2 -3 124 0.00473601</internalNodes>
      <leafValues>-0.43406254 0.20056894 0.19675124 -0.49292043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0025933948 0 -1 126 0.00011014699 -2 -3 127 0.0027454193</internalNodes>
      <leafValues>-0.17319839 0.3837784 -0.68313193 0.2663426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.025435869 0 -1 129 -0.0051990636 -2 -3 130 -0.0023988374</internalNodes>
      <leafValues>-0.29660153 -1.1726495 0.42724463 -0.0665957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.005265881 0 -1 132 -0.44909847 -2 -3 133 -0.0006502438</internalNodes>
      <leafValues>0.6027977 -0.35517874 0.2956253 -0.11989314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0029146753 0 -1 135 -0.0016218375 -2 -3 136 -0.00061929156</internalNodes>
      <leafValues>0.19088645 -0.27780914 0.4768102 -0.117883354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00992606 0 -1 138 0.04426191 -2 -3 139 0.00056866393</internalNodes>
      <leafValues>-1.1086907 2.145104 -0.072121136 0.3084153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.00020826624 0 -1 141 -0.028925277 -2 -3 142 -0.0017235226</internalNodes>
      <leafValues>0.65601695 -0.40168688 0.42582557 -0.024020055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0025015832 0 -1 144 0.0059747603 -2 -3 145 0.0017016788</internalNodes>
      <leafValues>-0.13750139 0.63090044 -0.2512892 0.2175126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.024509797 0 -1 147 0.004691867 -2 -3 148 0.027581077</internalNodes>
      <leafValues>-0.056136232 0.23758121 -1.2867891 3.1965406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.01147916 0 -1 150 0.002634971 -2 -3 151 -0.0060771806</internalNodes>
      <leafValues>-0.38466674 0.26688242 -0.8557091 0.21742637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0025887843 0 -1 153 -0.13258722 -2 -3 154 0.008866477</internalNodes>
      <leafValues>0.53910416 -1.2224002 0.08332426 -0.69294137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0022755452 0 -1 156 0.01815565 -2 -3 157 -0.0054219263</internalNodes>
      <leafValues>-0.5236166 -1.7504772 -0.71724147 0.06484779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.015635867 0 -1 159 0.01223483 -2 -3 160 0.07000284</internalNodes>
      <leafValues>-0.97919303 -0.18852736 0.075342715 -0.56184614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0017981571 0 -1 162 0.21243212 -2 -3 163 -0.052900843</internalNodes>
      <leafValues>0.0583008 -1.2126245 0.7757194 -0.8851541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.010632629 0 -1 165 -0.009321255 -2 -3 166 -0.011886466</internalNodes>
      <leafValues>0.5750959 0.038230877 0.41760665 -0.25202867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.020720437 0 -1 168 0.000807189 -2 -3 169 0.0018941704</internalNodes>
      <leafValues>-0.28563526 0.20540065 0.41212007 -0.30215067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0047335015 0 -1 171 -0.0076695196 -2 -3 172 0.060875002</internalNodes>
      <leafValues>0.29268238 -0.060341306 -0.7587229 0.57610106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.004367099 0 -1 174 0.047584042 -2 -3 175 0.0029052363</internalNodes>
      <leafValues>0.25064427 -0.6356131 -0.32037026 0.29921845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.004487145 0 -1 177 0.04383526 -2 -3 178 -0.004288209</internalNodes>
      <leafValues>-1.0856625 -0.09098223 0.31003585 -0.08218119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.09051253 0 -1 180 0.0069083017 -2 -3 181 -0.0068441764</internalNodes>
      <leafValues>-0.37556875 -1.3928763 0.44187784 -0.034127794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00348771 0 -1 183 -0.00095482374 -2 -3 184 -0.018651623</internalNodes>
      <leafValues>0.1927298 -0.23919025 -0.46527162 0.47633985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.011407975 0 -1 186 0.013511751 -2 -3 187 0.011041034</internalNodes>
      <leafValues>-0.23742913 -1.2982196 0.07513198 -0.6367585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.005953246 0 -1 189 0.009428775 -2 -3 190 -0.011456165</internalNodes>
      <leafValues>-0.88212097 0.18284974 -0.80610436 0.05619796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.07710253 0 -1 192 -0.0022410618 -2 -3 193 -0.0021442196</internalNodes>
      <leafValues>-0.68868583 -0.030805688 0.41003907 -0.042351406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.009742491 0 -1 195 0.0015848579 -2 -3 196 -0.0043738782</internalNodes>
      <leafValues>-0.0721277 0.27791968 -0.28334197 -1.3401029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.39371124 0 -1 198 -0.0079719275 -2 -3 199 0.00073668483</internalNodes>
      <leafValues>0.29815152 -0.15188053 0.55766284 -0.46041313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.020364907 0 -1 201 -0.012599366 -2 -3 202 0.07838765</internalNodes>
      <leafValues>0.20924336 -0.16424452 0.40678805 -0.9749743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.001600578 0 -1 204 0.0031741196 -2 -3 205 3.8632985e-05</internalNodes>
      <leafValues>-0.21956478 -1.21001 -0.10196234 0.23208317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.013121892 0 -1 207 -0.030382622 -2 -3 208 -0.016509166</internalNodes>
      <leafValues>-1.2216712 0.032012157 0.80484587 -1.0922853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.0034286454 0 -1 210 -0.007234704 -2 -3 211 0.00851134</internalNodes>
      <leafValues>-0.4126517 0.33626375 -0.23388997 0.10803716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0036496543 0 -1 213 -0.018587608 -2 -3 214 0.0010347798</internalNodes>
      <leafValues>-1.2100415 0.4527921 0.022705805 -0.47114047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.008894468 0 -1 216 -0.00020737524 -2 -3 217 -0.031818647</internalNodes>
      <leafValues>0.2262727 -0.0883199 0.12875004 -0.840856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0019707512 0 -1 219 -0.0014053038 -2 -3 220 0.0052765063</internalNodes>
      <leafValues>0.24139765 -0.048363306 -0.9754166 0.10630403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.008124769 0 -1 222 -0.0038022336 -2 -3 223 0.040335804</internalNodes>
      <leafValues>-0.6571205 0.09320237 -0.7279466 0.32914037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0017239095 0 -1 225 -0.0042374013 -2 -3 226 -0.0031682502</internalNodes>
      <leafValues>0.43789232 -0.086270235 0.19897576 -0.27448636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.29786518 0 -1 228 0.095587984 -2 -3 229 -0.030362062</internalNodes>
      <leafValues>-0.09236325 0.20423111 0.25499532 -1.2958286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.023022387 0 -1 231 0.085716024 -2 -3 232 0.0050562397</internalNodes>
      <leafValues>-0.03572429 0.214296 -0.31357878 -1.2878478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0013189116 0 -1 234 0.011259738 -2 -3 235 -0.0037855695</internalNodes>
      <leafValues>0.2453406 -0.6904245 0.16088362 -0.2357494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0074121533 0 -1 237 -0.01805912 -2 -3 238 0.0021565023</internalNodes>
      <leafValues>-1.4157691 0.43260735 -0.2191238 0.15716934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.02213198 0 -1 240 0.27693984 -2 -3 241 0.0049989624</internalNodes>
      <leafValues>-1.1885635 2.7836437 0.041276354 -1.0460087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.00097220833 0 -1 243 0.0007923058 -2 -3 244 0.022721192</internalNodes>
      <leafValues>-0.044281635 0.28498647 -0.6017149 0.27174184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0041075395 0 -1 246 -0.010976691 -2 -3 247 -0.007003372</internalNodes>
      <leafValues>-1.0566231 -0.02613052 -0.45474884 0.33820525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -3.5881476e-05 0 -1 249 0.025493458 -2 -3 250 -0.008953696</internalNodes>
      <leafValues>-0.04092149 0.434 0.34920195 -0.31612357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0954799 0 -1 252 -0.0024469672 -2 -3 253 0.013300814</internalNodes>
      <leafValues>0.28133288 -0.06496295 -1.0770909 0.85149574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.0062610256 0 -1 255 0.17464557 -2 -3 256 0.04371401</internalNodes>
      <leafValues>-0.4901376 1.483188 0.04380097 -1.1212108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0040973453 0 -1 258 0.00056490034 -2 -3 259 0.0043606358</internalNodes>
      <leafValues>0.35846296 -0.26142514 -0.21120407 0.19413102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.03978172 0 -1 261 0.01770408 -2 -3 262 0.0011079703</internalNodes>
      <leafValues>-1.2157042 1.7767903 0.07082408 -0.33112004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0025720862 0 -1 264 -0.009620769 -2 -3 265 0.001582343</internalNodes>
      <leafValues>-1.4662193 0.3112983 -0.16272545 0.17118067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.08896895 0 -1 267 -0.036623575 -2 -3 268 -0.00074105186</internalNodes>
      <leafValues>0.87718064 -1.1771461 -0.3476282 0.10332069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.006569838 0 -1 270 -0.0008565404 -2 -3 271 0.00013688431</internalNodes>
      <leafValues>-0.340921 0.010168704 0.5107368 -0.5136821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.0030200332 0 -1 273 -0.009452568 -2 -3 274 0.003722025</internalNodes>
      <leafValues>0.16639192 -0.33029434 0.13660392 -0.5943657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.08960862 0 -1 276 -0.0061492547 -2 -3 277 -0.0018457959</internalNodes>
      <leafValues>0.2342064 -0.038141683 -0.008636873 -0.7818295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0050200084 0 -1 279 0.03313096 -2 -3 280 -0.23454723</internalNodes>
      <leafValues>-0.7705398 0.48366302 0.8753406 0.011274803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 0.0013014604 0 -1 282 -0.00043818163 -2 -3 283 0.004469239</internalNodes>
      <leafValues>-0.44909784 -0.023370743 0.3139738 -0.72850925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.00017252468 0 -1 285 0.003058875 -2 -3 286 0.0006210841</internalNodes>
      <leafValues>-0.011772786 -0.50135076 -0.1308839 0.324654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.00019682481 0 -1 288 0.024223313 -2 -3 289 -0.0053224135</internalNodes>
      <leafValues>-0.5775664 0.012723757 -0.22803915 0.21625634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.0049603004 0 -1 291 -0.20954064 -2 -3 292 0.00063400314</internalNodes>
      <leafValues>0.81837314 -0.6863972 0.139225 -0.15278624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.009745348 0 -1 294 -0.0634233 -2 -3 295 -0.025975056</internalNodes>
      <leafValues>-0.52685726 0.05223402 0.06147793 -1.0786701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0028349347 0 -1 297 -0.00014922612 -2 -3 298 -0.00017112463</internalNodes>
      <leafValues>-0.53794014 -0.041569002 0.35005468 -0.095494606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.003909892 0 -1 300 0.0002352581 -2 -3 301 0.0032435418</internalNodes>
      <leafValues>0.36180386 -0.15049262 -0.29610214 0.15059236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.00029629888 0 -1 303 -0.0011766654 -2 -3 304 -0.0005150257</internalNodes>
      <leafValues>-0.090476476 -0.6193893 0.2606735 -0.06276581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.03149592 0 -1 306 0.01836823 -2 -3 307 -0.037450157</internalNodes>
      <leafValues>-0.10989745 0.13617867 2.0361774 -1.4097607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0035550143 0 -1 309 -0.0011509107 -2 -3 310 0.013018361</internalNodes>
      <leafValues>0.17510475 -0.104395546 -1.0305854 0.8074275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.000320355 0 -1 312 -0.005369352 -2 -3 313 -0.0143188685</internalNodes>
      <leafValues>0.23871833 -0.2680373 -0.2486761 0.3044366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0017184014 0 -1 315 -0.0011494397 -2 -3 316 -0.0035360588</internalNodes>
      <leafValues>-0.84086126 -0.21362446 -0.9486026 0.074613914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.015959494 0 -1 318 0.002305018 -2 -3 319 0.012021355</internalNodes>
      <leafValues>0.31612733 -0.46019012 -0.2804368 0.1874052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.09095834 0 -1 321 -0.0003983415 -2 -3 322 0.005638385</internalNodes>
      <leafValues>-0.18691768 0.09151229 -0.8776988 0.573438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.059719235 0 -1 324 -0.0014673941 -2 -3 325 0.095786475</internalNodes>
      <leafValues>-0.5813049 -0.024663014 -0.0051536076 0.43478677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.012860333 0 -1 327 0.0138448225 -2 -3 328 -0.004359278</internalNodes>
      <leafValues>-1.1783991 0.9403186 -0.5693016 0.03796614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.004975411 0 -1 330 0.0018604151 -2 -3 331 -0.0008770551</internalNodes>
      <leafValues>-0.17627147 0.1743292 -0.111852415 0.45055115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.001544548 0 -1 333 0.010891461 -2 -3 334 -0.0016536663</internalNodes>
      <leafValues>-0.008392324 0.4198035 -0.7347101 -0.06317847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.009207888 0 -1 336 0.013683787 -2 -3 337 0.0022552807</internalNodes>
      <leafValues>-0.02309899 -0.62854683 0.5799488 -0.793024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.0050516417 0 -1 339 0.0049913395 -2 -3 340 -0.0014144247</internalNodes>
      <leafValues>-0.15508644 0.26430762 0.58355445 0.09891901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.014395111 0 -1 342 -0.007328765 -2 -3 343 0.0005798864</internalNodes>
      <leafValues>-0.88011026 -0.11311201 0.43863443 -0.09217823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.0041037537 0 -1 345 0.26074687 -2 -3 346 -0.010870968</internalNodes>
      <leafValues>-0.011688147 -0.41497895 -0.58077174 0.30739233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.006492326 0 -1 348 -0.0006260632 -2 -3 349 0.0065493817</internalNodes>
      <leafValues>-0.36396593 0.36850402 -0.2597657 0.12792282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.0025073593 0 -1 351 0.0022996848 -2 -3 352 0.009961052</internalNodes>
      <leafValues>-0.22798598 0.36168802 -0.2953273 0.11707515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -4.7395537e-05 0 -1 354 -4.540164e-05 -2 -3 355 -0.004296314</internalNodes>
      <leafValues>0.27985948 -0.07514957 0.11398887 -0.44189137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.0025944551 0 -1 357 -0.086183846 -2 -3 358 0.00910116</internalNodes>
      <leafValues>-0.21250378 0.10053988 -0.84446037 -0.04838753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.0011743832 0 -1 360 0.026705856 -2 -3 361 0.019200785</internalNodes>
      <leafValues>-0.044367574 0.32998773 -0.15745762 -0.8559437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.02622525 0 -1 363 0.032731116 -2 -3 364 -0.0010647643</internalNodes>
      <leafValues>-0.77780294 0.5440483 0.25368506 -0.09893174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.08184941 0 -1 366 -0.0039271982 -2 -3 367 0.08550349</internalNodes>
      <leafValues>-0.37023884 0.05403575 -0.88055205 0.42949733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.00050738757 0 -1 369 0.0011050839 -2 -3 370 0.0031229362</internalNodes>
      <leafValues>-0.30449134 0.18246071 -0.04652239 0.2216957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.00048289617 0 -1 372 -0.004925548 -2 -3 373 0.0029516132</internalNodes>
      <leafValues>0.44159746 0.048194204 -0.043453384 -0.46262914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 -0.052057896 0 -1 375 0.026774023 -2 -3 376 0.006576812</internalNodes>
      <leafValues>-0.7525661 1.555788 -0.05368042 0.20807052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.021648884 0 -1 378 0.011785902 -2 -3 379 0.035531625</internalNodes>
      <leafValues>-0.040342562 0.25312594 -0.65702766 0.83459824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.015914563 0 -1 381 0.026052542 -2 -3 382 0.0031660562</internalNodes>
      <leafValues>-1.2115486 0.064494535 0.03688415 -0.7441936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.003984106 0 -1 384 0.00094073586 -2 -3 385 -0.008940426</internalNodes>
      <leafValues>0.08092948 -0.23689374 0.56557816 -0.1113051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.030034954 0 -1 387 0.02471814 -2 -3 388 -0.0009775532</internalNodes>
      <leafValues>-1.3984413 2.0755708 -0.2763373 0.047116518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.0009157215 0 -1 390 0.0004499451 -2 -3 391 -0.0004616922</internalNodes>
      <leafValues>-0.17319626 0.12086946 0.3826615 -0.1638306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0142361745 0 -1 393 -0.00999503 -2 -3 394 0.00042676897</internalNodes>
      <leafValues>-1.6075809 -0.2062239 0.12565224 -0.14952467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.17986944 0 -1 396 0.009547275 -2 -3 397 0.001421785</internalNodes>
      <leafValues>-0.13293591 0.2783247 -0.08924233 0.4013057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.009302915 0 -1 399 -0.0127555635 -2 -3 400 0.1348645</internalNodes>
      <leafValues>0.39268064 -0.104378656 -0.029893838 -0.5631758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.001074793 0 -1 402 -0.0023874496 -2 -3 403 0.023215925</internalNodes>
      <leafValues>0.039638776 -0.24635907 -0.10591449 0.4002434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.012803111 0 -1 405 -0.011414927 -2 -3 406 0.00020670824</internalNodes>
      <leafValues>0.05261588 -0.19721146 -0.16256376 0.37609008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.046964604 0 -1 408 -0.006752758 -2 -3 409 0.0031033182</internalNodes>
      <leafValues>2.1828415 -1.799222 -0.038355194 0.1748822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.005624241 0 -1 411 -0.18151823 -2 -3 412 0.017728582</internalNodes>
      <leafValues>0.5547523 -0.86837727 -0.021328898 0.27921724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0077992864 0 -1 414 -0.0043946737 -2 -3 415 -0.004843799</internalNodes>
      <leafValues>-0.25130785 0.08570074 0.6283584 -0.86075515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.003124563 0 -1 417 0.005873964 -2 -3 418 0.0025394766</internalNodes>
      <leafValues>-0.022676727 0.30149353 -0.69241416 0.12613858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.31666988 0 -1 420 -0.004805284 -2 -3 421 -0.0022360268</internalNodes>
      <leafValues>0.30011174 -0.60120386 0.19995087 -0.09295308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0062840423 0 -1 423 0.0027339375 -2 -3 424 -0.12629217</internalNodes>
      <leafValues>0.04359299 -0.63233495 1.6529064 -0.9599429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.04357735 0 -1 426 0.010932499 -2 -3 427 -3.774821e-05</internalNodes>
      <leafValues>-0.66040295 0.69908357 0.06895957 -0.19389662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 0.00043045398 0 -1 429 0.012719362 -2 -3 430 0.012661653</internalNodes>
      <leafValues>0.083870046 -0.76714796 -0.5059328 0.0384391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.022695009 0 -1 432 0.020687781 -2 -3 433 -0.0008778506</internalNodes>
      <leafValues>-1.0021087 0.18696266 0.18744561 -0.07510477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.010787048 0 -1 435 -0.003260993 -2 -3 436 0.040130094</internalNodes>
      <leafValues>0.63730913 -0.032428168 -0.026243787 -0.4625846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 4.6611858e-05 0 -1 438 -0.00027104345 -2 -3 439 0.002031927</internalNodes>
      <leafValues>0.15107465 -0.25401878 0.19147919 -0.28384924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.010585828 0 -1 440 -0.00081614195 -2 -3 441 0.031201296</internalNodes>
      <leafValues>0.076655336 -0.19873492 0.3008202 -0.69487166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 -0.0013190592 0 -1 443 0.017795715 -2 -3 444 0.038748447</internalNodes>
      <leafValues>-0.7712099 0.27661467 -0.0016970725 0.3304111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.0006542676 0 -1 446 0.028367639 -2 -3 447 0.00035687292</internalNodes>
      <leafValues>0.07991539 -0.6811511 -0.54746115 -0.033647843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 0.020630555 0 -1 65 -0.0013682474 -2 -3 449 -0.005585498</internalNodes>
      <leafValues>-0.53847724 0.0535085 0.22849129 -0.8965579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 4.0103503e-05 0 -1 451 -0.011865157 -2 -3 452 -0.03370083</internalNodes>
      <leafValues>-0.019303896 -0.3670286 0.37304404 0.026914865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.00033071675 0 -1 454 0.03973335 -2 -3 455 -0.0054267184</internalNodes>
      <leafValues>0.09117295 -1.1329368 0.1499376 -0.36136654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 0.0018287771 0 -1 457 -0.36178493 -2 -3 458 -0.00038587576</internalNodes>
      <leafValues>-1.3624824 -0.07894354 0.38738394 -0.041663833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.001790022 0 -1 460 0.0066062002 -2 -3 461 0.0033421516</internalNodes>
      <leafValues>0.04003353 0.54708165 -0.2034589 0.13062215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.0025437202 0 -1 463 0.51027954 -2 -3 464 -0.024692949</internalNodes>
      <leafValues>0.04214791 0.80909485 0.16003568 -0.419361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.0021192778 0 -1 466 0.019381333 -2 -3 467 0.13262865</internalNodes>
      <leafValues>-0.18022753 0.10891109 0.2415284 -0.55119836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.08616768 0 -1 469 -0.006392872 -2 -3 83 -0.018481974</internalNodes>
      <leafValues>0.32220474 -0.22349045 -0.9135017 -0.035009414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 -0.0010498198 0 -1 470 -0.08591063 -2 -3 471 0.12036012</internalNodes>
      <leafValues>0.53074825 -0.5169254 0.06348458 -0.9261929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.019789312 0 -1 473 -0.0059494087 -2 -3 474 0.20984909</internalNodes>
      <leafValues>0.17498438 -0.08815885 -0.67053205 1.3375313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 3.4291363e-05 0 -1 476 0.00027099688 -2 -3 477 -0.039385274</internalNodes>
      <leafValues>-0.24255905 0.089529544 -0.19597176 0.19751985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.015826207 0 -1 479 0.015033593 -2 -3 480 0.0020375878</internalNodes>
      <leafValues>-0.39296007 -1.5149634 -0.044516332 0.23643135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 -0.012516786 0 -1 482 0.0012811995 -2 -3 483 -0.011131771</internalNodes>
      <leafValues>0.34286025 -0.36349815 -0.32812008 0.017563615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 -0.018083645 0 -1 485 -0.009432461 -2 -3 486 0.0074350988</internalNodes>
      <leafValues>0.9903002 -1.1545365 0.043601353 -0.4426265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.00451662 0 -1 488 0.05638188 -2 -3 489 -0.0005265715</internalNodes>
      <leafValues>0.04914393 -0.12550513 0.057551272 0.6424133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.0009112671 0 -1 491 -0.01210367 -2 -3 492 0.00018640333</internalNodes>
      <leafValues>-1.6418508 0.14615352 0.08835598 -0.24303904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 0.056272097 0 -1 494 -0.000113264934 -2 -3 495 0.33169138</internalNodes>
      <leafValues>0.11823927 -0.3901201 0.0126298135 0.37122098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.014825482 0 -1 497 -0.049314708 -2 -3 498 0.010171315</internalNodes>
      <leafValues>0.8865686 -0.9598059 -0.05367212 0.23704652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.009149326 0 -1 500 0.002605721 -2 -3 501 -0.001162455</internalNodes>
      <leafValues>0.3738236 -0.6340083 0.19786252 -0.11823791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 0.0034724101 0 -1 503 0.0012159441 -2 -3 504 -0.0025161142</internalNodes>
      <leafValues>0.02245189 -0.33705604 0.38411385 -0.05857349</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.037875026 0 -1 506 -0.000534109 -2 -3 507 -0.21008813</internalNodes>
      <leafValues>-0.29962304 0.045760404 2.3351593 -1.3668512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.00048642146 0 -1 509 0.0033632466 -2 -3 510 -0.00054437364</internalNodes>
      <leafValues>-0.06609098 -0.48228446 0.3951584 0.033035293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0010463353 0 -1 512 -0.014001414 -2 -3 513 -0.00024448684</internalNodes>
      <leafValues>-0.678069 0.2250229 0.12748013 -0.23417358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0046958886 0 -1 515 0.02105724 -2 -3 516 0.03526686</internalNodes>
      <leafValues>-0.9712599 -0.08283086 0.08834409 -0.1419127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 -0.012190755 0 -1 518 -0.00970687 -2 -3 519 0.0018389318</internalNodes>
      <leafValues>0.019709125 -0.90119165 -0.060133833 0.2557174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 -0.027769478 0 -1 521 0.35138965 -2 -3 522 0.011481999</internalNodes>
      <leafValues>-1.0520862 1.3381203 -0.039635442 0.23689708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 523 -0.010151547 0 -1 524 0.0101752635 -2 -3 525 0.00043451082</internalNodes>
      <leafValues>-0.75873756 0.595557 0.09726256 -0.28452817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 -0.0019769976 0 -1 527 0.32437617 -2 -3 528 -0.056327585</internalNodes>
      <leafValues>0.2897514 -0.3321328 -0.51592696 -0.025775857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 0.00079366216 0 -1 530 -0.003252327 -2 -3 531 -0.0006238035</internalNodes>
      <leafValues>0.2597804 -0.34626654 -0.26692086 0.3507818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.0031087846 0 -1 533 -0.015397944 -2 -3 534 0.0003744412</internalNodes>
      <leafValues>0.75989914 -0.97400975 0.15267636 -0.11903498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 0.0018799403 0 -1 536 -0.0022340217 -2 -3 537 0.005345644</internalNodes>
      <leafValues>-0.1945827 0.099042855 -1.2552428 -0.27904376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 0.0026271513 0 -1 539 0.0013680765 -2 -3 540 0.19340427</internalNodes>
      <leafValues>-0.2987926 0.12498381 0.2601957 -0.38699654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 541 0.018097844 0 -1 542 0.22051565 -2 -3 543 -0.024303162</internalNodes>
      <leafValues>-0.012225191 -0.42783114 -0.89596957 0.3541256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 0.038720537 0 -1 545 -0.02833332 -2 -3 546 -0.0050077247</internalNodes>
      <leafValues>-0.57537055 -0.017869905 -0.6469382 0.12792206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.01955903 0 -1 548 0.0475806 -2 -3 549 -0.0019391584</internalNodes>
      <leafValues>-0.9963176 0.98015183 -0.43975 0.03198374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 -3.712871e-05 0 -1 551 -0.0042100567 -2 -3 552 0.0020560245</internalNodes>
      <leafValues>-0.15107948 0.23277542 -0.20790182 0.22053954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 0.00023166093 0 -1 554 -0.00065086805 -2 -3 555 -0.009014757</internalNodes>
      <leafValues>0.15176658 -0.20051171 -0.9314053 0.11283177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.01739635 0 -1 557 0.0060699903 -2 -3 558 0.024680652</internalNodes>
      <leafValues>-0.044996925 0.2900608 -1.2857584 1.3736159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 559 -0.0004455675 0 -1 560 -0.00021009932 -2 -3 561 -5.328547e-05</internalNodes>
      <leafValues>0.015883183 -0.6044011 0.2555508 -0.08982935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 -0.0075008646 0 -1 563 -0.03194228 -2 -3 564 0.02557791</internalNodes>
      <leafValues>-0.91397536 0.2112107 -0.0024198142 -0.46113142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 565 0.014560189 0 -1 566 0.09856796 -2 -3 567 0.001975915</internalNodes>
      <leafValues>-0.020303773 -0.75755036 -0.27357975 0.7720611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 -0.058096733 0 -1 569 0.0015831348 -2 -3 570 -0.07134728</internalNodes>
      <leafValues>-0.16424744 0.65611947 0.37263665 -0.053904228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 -0.27115893 0 -1 572 0.009381082 -2 -3 573 0.002362565</internalNodes>
      <leafValues>1.2790205 -0.84179455 -0.09254664 0.115418546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.00068019604 0 -1 575 0.01601073 -2 -3 576 -0.06189451</internalNodes>
      <leafValues>-0.29827452 0.07977675 -1.4074508 0.068370186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0026122616 0 -1 578 0.0040903194 -2 -3 579 0.17688887</internalNodes>
      <leafValues>-0.03517116 0.20895156 -0.5422427 0.5596122</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 -0.007858964 0 -1 581 -0.0052641993 -2 -3 582 -8.4575295e-05</internalNodes>
      <leafValues>0.48381054 -0.011871286 0.13444366 -0.25245544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 583 0.02708063 0 -1 584 0.0012795094 -2 -3 585 -0.0041616783</internalNodes>
      <leafValues>0.016894303 -0.38250554 0.6044433 0.05436272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 586 0.21803781 0 -1 587 0.01098286 -2 -3 588 0.0022210912</internalNodes>
      <leafValues>0.03269752 -0.3360459 0.18092155 -1.0598274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 589 0.0064048353 0 -1 590 -0.027970392 -2 -3 591 0.00040578182</internalNodes>
      <leafValues>-0.6858389 -0.021461673 0.29942897 -0.39412335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 0.0018482341 0 -1 593 0.001468657 -2 -3 594 0.00062082184</internalNodes>
      <leafValues>-0.40653342 0.17481194 -0.0045566084 0.23632039</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 0.0015661463 0 -1 596 -0.0160519 -2 -3 597 0.0051877564</internalNodes>
      <leafValues>-0.40799528 0.046475645 -0.7734011 0.105293505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.00018489824 0 -1 599 -0.00026991699 -2 -3 600 0.00692987</internalNodes>
      <leafValues>0.2738089 -0.0029215014 -0.33213457 0.108220056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0032289475 0 -1 602 -0.0017919566 -2 -3 603 -0.021131746</internalNodes>
      <leafValues>0.05012323 -0.46060514 -0.33788744 0.087614395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.008348536 0 -1 605 0.026603281 -2 -3 606 0.15069051</internalNodes>
      <leafValues>-0.037390035 -0.78015274 0.17093202 2.0290155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0015321483 0 -1 608 0.0362819 -2 -3 609 0.00030663537</internalNodes>
      <leafValues>-0.017732965 0.2443301 -0.03751732 -0.6756598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 0.012582049 0 -1 611 -0.00030500535 -2 -3 612 -0.00665095</internalNodes>
      <leafValues>0.16767615 -0.17215487 -0.37769997 0.24940272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.015367158 0 -1 614 0.0030515136 -2 -3 615 0.00025139336</internalNodes>
      <leafValues>0.019337364 -0.46965075 0.4276929 -0.27208537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.019184548 0 -1 617 0.051276818 -2 -3 618 0.010217871</internalNodes>
      <leafValues>0.06415977 -0.9706008 0.027946722 -0.36692968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 9.5501775e-05 0 -1 620 0.012673544 -2 -3 621 -0.109659284</internalNodes>
      <leafValues>0.016200462 0.26743278 -0.7159886 -0.15250178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.0014596515 0 -1 623 -0.0010982169 -2 -3 624 0.33116677</internalNodes>
      <leafValues>-0.51634264 -0.03481307 0.0415559 0.6701229</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.0012773813 0 -1 626 0.008035073 -2 -3 627 0.012759158</internalNodes>
      <leafValues>-0.48198697 0.15624411 0.033318643 0.32797378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.0022734334 0 -1 629 0.011675649 -2 -3 630 -0.00803954</internalNodes>
      <leafValues>-0.078664854 -0.5908179 -0.32213584 0.21022272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.005099637 0 -1 632 -0.0038345638 -2 -3 633 -0.2881859</internalNodes>
      <leafValues>-0.42907202 0.32708672 -0.9408089 -0.045243528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 -5.246898e-05 0 -1 635 0.0032087364 -2 -3 636 0.0020887544</internalNodes>
      <leafValues>0.21227089 -0.37413317 -0.28598952 0.04619889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 -0.039580546 0 -1 638 0.08028497 -2 -3 639 -6.2053456e-05</internalNodes>
      <leafValues>-0.67633873 0.6816874 0.11321218 -0.06982787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0006438769 0 -1 641 -0.028059674 -2 -3 449 0.010359109</internalNodes>
      <leafValues>0.41804004 -0.4341823 0.0030731913 0.15163212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 642 -0.0020818124 0 -1 643 0.074232 -2 -3 644 0.038882364</internalNodes>
      <leafValues>0.26021287 -0.3142661 -0.18427454 0.08095517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 645 -0.09762692 0 -1 646 0.019187003 -2 -3 647 3.986971e-05</internalNodes>
      <leafValues>0.6058737 -0.82827926 -0.15967128 0.11206185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 648 -0.01683448 0 -1 649 0.017719623 -2 -3 650 0.0011733987</internalNodes>
      <leafValues>0.41788852 -0.44366378 -0.10477105 0.14943892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 0.019288104 0 -1 652 -0.0016327759 -2 -3 653 -0.0065542366</internalNodes>
      <leafValues>0.168887 -0.09170812 -0.43432602 0.32531613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 -0.019911386 0 -1 655 0.00070648943 -2 -3 656 -0.0006029476</internalNodes>
      <leafValues>0.30871215 -0.13735211 -0.3050522 0.029732406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 -0.0016484163 0 -1 658 0.00015852926 -2 -3 659 -0.16744119</internalNodes>
      <leafValues>0.20860948 -0.17082986 0.53831714 -0.08667325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.0025524264 0 -1 661 0.0055351444 -2 -3 662 0.020176068</internalNodes>
      <leafValues>0.040921677 -0.33735064 -0.68437856 0.8423582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 0.3331434 0 -1 664 -0.009631539 -2 -3 665 -0.071509644</internalNodes>
      <leafValues>-0.4673523 -0.0041902745 0.96486884 0.046193987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.00048750383 0 -1 667 0.0028608274 -2 -3 668 0.06548756</internalNodes>
      <leafValues>0.008281293 0.34453452 -0.043010622 -0.674287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 -0.0008784757 0 -1 670 -0.007858626 -2 -3 671 -0.009690078</internalNodes>
      <leafValues>0.06770716 -0.58470595 0.31212172 -0.008589008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.024547167 0 -1 673 0.0016539793 -2 -3 674 -0.0006202926</internalNodes>
      <leafValues>0.119562574 -0.16795927 0.09144476 -0.55965185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 -0.030950623 0 -1 676 0.0072314353 -2 -3 677 -0.08621067</internalNodes>
      <leafValues>-1.5654882 -0.26015922 -0.7472898 0.031065855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.06149382 0 -1 679 0.20126049 -2 -3 680 -0.016564209</internalNodes>
      <leafValues>-0.8041737 1.5653595 0.11486749 -0.07741066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 -5.436003e-05 0 -1 682 0.3602562 -2 -3 683 -0.05311829</internalNodes>
      <leafValues>0.09104778 0.57560945 0.68514156 -0.15363352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 -0.0056475503 0 -1 685 0.0017866616 -2 -3 686 0.09519741</internalNodes>
      <leafValues>0.3285529 -0.25695083 -0.12958889 0.14787163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.075402886 0 -1 688 -0.0006870245 -2 -3 689 -0.0048244605</internalNodes>
      <leafValues>0.10657816 -0.574572 0.29347557 -0.021713343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 -0.0023737405 0 -1 691 0.07572068 -2 -3 692 -0.062828295</internalNodes>
      <leafValues>0.090835415 0.92353827 0.33168325 -0.10002058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.15099642 0 -1 694 -0.0014541522 -2 -3 695 -0.04494428</internalNodes>
      <leafValues>0.1207484 -0.051307395 1.163275 -0.89920455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.0013588369 0 -1 697 -0.00048545393 -2 -3 698 -0.00018616428</internalNodes>
      <leafValues>-0.12675208 0.4159949 0.11787076 -0.13853629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.002213878 0 -1 700 0.0005755265 -2 -3 701 0.00058022427</internalNodes>
      <leafValues>-0.015193174 -0.4524276 0.15309957 -0.1050206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.035294168 0 -1 703 0.0070307674 -2 -3 704 -0.0010427629</internalNodes>
      <leafValues>0.025698232 -0.5529308 1.073119 -1.7515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.018224861 0 -1 706 -0.005079434 -2 -3 707 0.0035393487</internalNodes>
      <leafValues>0.42960033 -0.050749276 -0.0038533781 -0.44594944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.0014016549 0 -1 709 5.8543294e-05 -2 -3 710 -0.117515974</internalNodes>
      <leafValues>-0.08922571 0.25552133 -0.26070553 -0.010002912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 255 0.14038688 0 -1 711 0.20743158 -2 -3 712 -0.01792543</internalNodes>
      <leafValues>-0.015068777 -0.36900783 0.99172634 -0.038344316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 -0.003298001 0 -1 714 -0.0068096546 -2 -3 715 -0.0018461009</internalNodes>
      <leafValues>0.5226145 0.014551363 0.13447742 -0.15826744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.032970157 0 -1 717 0.00343927 -2 -3 718 0.063690946</internalNodes>
      <leafValues>-1.1393677 1.5783123 0.014820488 -1.3993597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.15547535 0 -1 720 -0.07280282 -2 -3 721 -0.20864302</internalNodes>
      <leafValues>-0.49354383 0.01815666 3.2066078 -0.8512342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 -0.019314047 0 -1 722 0.048669398 -2 -3 723 -0.008632234</internalNodes>
      <leafValues>-0.7075643 2.090589 -0.28556487 0.032978974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.0046452438 0 -1 725 0.586498 -2 -3 726 -0.0020483227</internalNodes>
      <leafValues>0.08489449 -0.47980773 0.12206959 -0.3381577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.12569182 0 -1 728 -0.13430476 -2 -3 729 -4.4196633e-05</internalNodes>
      <leafValues>1.5667133 -1.1409812 0.10590394 -0.07619565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.0019794283 0 -1 731 -0.0067924815 -2 -3 732 0.0052844565</internalNodes>
      <leafValues>0.3976468 -0.3897136 0.048592675 -1.0508653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 -0.10064396 0 -1 734 0.017685562 -2 -3 735 0.00018088815</internalNodes>
      <leafValues>-1.191993 -0.014170167 -0.11321294 0.13895537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 -0.00052636286 0 -1 737 5.5324203e-05 -2 -3 738 -0.0028795027</internalNodes>
      <leafValues>0.3595033 -0.23978683 0.23768547 -0.14173828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.021599565 0 -1 740 0.007924458 -2 -3 741 -0.004436558</internalNodes>
      <leafValues>-0.5579945 0.96891725 -0.40848568 0.03327286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.0009561594 0 -1 743 0.0012693121 -2 -3 744 -0.00019518977</internalNodes>
      <leafValues>0.006659685 -0.3284484 -0.20196249 0.17594789</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0013689622 0 -1 746 0.023660064 -2 -3 747 0.051647827</internalNodes>
      <leafValues>0.06662414 -0.862709 -0.33811885 0.5565088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 0.017499924 0 -1 749 0.0054802494 -2 -3 750 0.0034274638</internalNodes>
      <leafValues>-0.10633177 0.14020912 0.28602245 -0.96703327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -0.45807922 0 -1 752 -0.032306187 -2 -3 753 -9.263564e-05</internalNodes>
      <leafValues>1.0019331 -1.1257135 0.038534522 -0.18324286</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>9 6 5 12 -1.0</_>
     <_>9 9 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 8 -1.0</_>
     <_>5 4 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 10 5 -1.0</_>
     <_>6 11 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 4 -1.0</_>
     <_>7 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 8 -1.0</_>
     <_>6 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 3 -1.0</_>
     <_>9 0 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 2 -1.0</_>
     <_>10 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 8 5 -1.0</_>
     <_>15 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 1 4 -1.0</_>
     <_>7 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 4 -1.0</_>
     <_>3 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 5 6 -1.0</_>
     <_>3 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 15 -1.0</_>
     <_>7 2 6 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 13 -1.0</_>
     <_>14 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 2 -1.0</_>
     <_>9 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 8 3 -1.0</_>
     <_>10 16 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 16 -1.0</_>
     <_>9 0 1 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 7 18 -1.0</_>
     <_>2 8 7 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 8 4 -1.0</_>
     <_>2 16 4 2 2.0</_>
     <_>6 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 1 -1.0</_>
     <_>12 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 7 -1.0</_>
     <_>10 2 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 3 2 -1.0</_>
     <_>14 7 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 4 -1.0</_>
     <_>7 14 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 14 2 -1.0</_>
     <_>0 14 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 10 7 -1.0</_>
     <_>12 11 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 3 -1.0</_>
     <_>4 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 9 6 -1.0</_>
     <_>3 14 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1.0</_>
     <_>7 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1.0</_>
     <_>8 0 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 6 -1.0</_>
     <_>2 3 16 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 4 -1.0</_>
     <_>7 13 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 9 -1.0</_>
     <_>15 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 9 -1.0</_>
     <_>4 5 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 18 7 -1.0</_>
     <_>6 11 6 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 10 -1.0</_>
     <_>4 8 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 11 4 -1.0</_>
     <_>4 18 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 10 8 -1.0</_>
     <_>5 9 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1.0</_>
     <_>11 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1.0</_>
     <_>8 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 4 -1.0</_>
     <_>10 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 18 -1.0</_>
     <_>8 0 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 6 2 -1.0</_>
     <_>4 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 9 15 -1.0</_>
     <_>11 9 3 5 9.0</_>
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
     <_>0 0 20 1 -1.0</_>
     <_>5 0 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 8 10 -1.0</_>
     <_>12 4 4 5 2.0</_>
     <_>16 9 4 5 2.0</_>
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
     <_>4 7 9 4 -1.0</_>
     <_>4 9 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 6 6 -1.0</_>
     <_>11 14 3 3 2.0</_>
     <_>14 17 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 3 -1.0</_>
     <_>12 3 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 4 2 -1.0</_>
     <_>16 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 7 4 -1.0</_>
     <_>7 4 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 3 -1.0</_>
     <_>17 3 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 7 4 -1.0</_>
     <_>7 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 6 2 -1.0</_>
     <_>16 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 3 -1.0</_>
     <_>7 12 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 8 3 -1.0</_>
     <_>2 13 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 10 12 -1.0</_>
     <_>6 10 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 3 -1.0</_>
     <_>11 9 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 19 3 -1.0</_>
     <_>1 9 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 1 4 -1.0</_>
     <_>11 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>10 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 4 -1.0</_>
     <_>5 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 2 10 -1.0</_>
     <_>15 1 1 5 2.0</_>
     <_>16 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 8 -1.0</_>
     <_>14 6 1 4 2.0</_>
     <_>15 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 6 12 -1.0</_>
     <_>11 4 3 6 2.0</_>
     <_>14 10 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 1 -1.0</_>
     <_>10 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 2 4 -1.0</_>
     <_>6 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 3 2 -1.0</_>
     <_>8 15 1 2 3.0</_>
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
     <_>0 5 18 15 -1.0</_>
     <_>6 10 6 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 4 3 -1.0</_>
     <_>4 13 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 15 -1.0</_>
     <_>3 3 3 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 16 -1.0</_>
     <_>17 0 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 6 11 -1.0</_>
     <_>14 3 2 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 18 -1.0</_>
     <_>14 10 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 5 3 -1.0</_>
     <_>15 5 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 5 -1.0</_>
     <_>11 0 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 9 1 -1.0</_>
     <_>4 16 3 1 3.0</_>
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
     <_>3 4 15 15 -1.0</_>
     <_>8 9 5 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 8 -1.0</_>
     <_>0 3 1 4 2.0</_>
     <_>1 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 14 3 -1.0</_>
     <_>4 14 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 3 -1.0</_>
     <_>8 5 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 14 3 -1.0</_>
     <_>1 15 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 4 -1.0</_>
     <_>10 13 2 2 2.0</_>
     <_>12 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 12 6 -1.0</_>
     <_>9 14 4 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 5 3 -1.0</_>
     <_>10 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 4 -1.0</_>
     <_>0 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 1 -1.0</_>
     <_>10 0 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 9 6 -1.0</_>
     <_>11 8 3 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 4 6 -1.0</_>
     <_>12 14 2 3 2.0</_>
     <_>14 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 8 2 -1.0</_>
     <_>7 15 4 1 2.0</_>
     <_>11 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 4 -1.0</_>
     <_>12 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 2 -1.0</_>
     <_>10 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 19 12 -1.0</_>
     <_>1 6 19 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 19 -1.0</_>
     <_>6 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 4 9 -1.0</_>
     <_>13 5 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 6 -1.0</_>
     <_>7 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 6 8 -1.0</_>
     <_>13 7 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 3 8 -1.0</_>
     <_>10 10 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 3 -1.0</_>
     <_>6 6 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 9 4 -1.0</_>
     <_>1 17 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 3 -1.0</_>
     <_>9 8 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 9 6 -1.0</_>
     <_>8 8 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 5 3 -1.0</_>
     <_>15 6 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 2 1 -1.0</_>
     <_>7 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 2 -1.0</_>
     <_>0 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 2 2 -1.0</_>
     <_>6 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 19 3 -1.0</_>
     <_>1 17 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 12 -1.0</_>
     <_>0 5 2 6 2.0</_>
     <_>2 11 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 7 6 -1.0</_>
     <_>0 12 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 1 4 -1.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 6 -1.0</_>
     <_>6 13 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 7 8 -1.0</_>
     <_>7 4 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 17 3 -1.0</_>
     <_>2 6 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 4 -1.0</_>
     <_>1 3 5 2 2.0</_>
     <_>6 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 3 2 -1.0</_>
     <_>15 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 2 8 -1.0</_>
     <_>15 4 1 4 2.0</_>
     <_>16 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 6 3 -1.0</_>
     <_>15 8 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 2 -1.0</_>
     <_>19 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 10 7 -1.0</_>
     <_>5 3 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 4 -1.0</_>
     <_>1 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 4 -1.0</_>
     <_>8 12 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 10 -1.0</_>
     <_>2 6 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 5 -1.0</_>
     <_>8 12 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 1 -1.0</_>
     <_>7 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 1 -1.0</_>
     <_>8 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1.0</_>
     <_>6 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.0</_>
     <_>0 16 20 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 4 -1.0</_>
     <_>8 5 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 6 2 -1.0</_>
     <_>9 16 3 1 2.0</_>
     <_>12 17 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 16 -1.0</_>
     <_>5 8 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 12 -1.0</_>
     <_>7 11 6 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 4 2 -1.0</_>
     <_>3 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 1 6 -1.0</_>
     <_>4 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 3 2 -1.0</_>
     <_>6 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 6 2 -1.0</_>
     <_>2 15 3 1 2.0</_>
     <_>5 16 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 3 -1.0</_>
     <_>15 1 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 4 5 -1.0</_>
     <_>16 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 1 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 2 -1.0</_>
     <_>4 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 3 -1.0</_>
     <_>10 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 5 -1.0</_>
     <_>10 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 10 -1.0</_>
     <_>7 1 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 2 -1.0</_>
     <_>3 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 14 -1.0</_>
     <_>5 1 1 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 4 2 -1.0</_>
     <_>3 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 2 -1.0</_>
     <_>2 1 6 1 2.0</_>
     <_>8 2 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 6 6 -1.0</_>
     <_>10 10 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 4 4 -1.0</_>
     <_>12 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 2 3 -1.0</_>
     <_>16 8 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 3 -1.0</_>
     <_>4 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 18 -1.0</_>
     <_>7 10 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 5 4 -1.0</_>
     <_>3 13 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 1 3 -1.0</_>
     <_>3 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 5 4 -1.0</_>
     <_>2 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 2 -1.0</_>
     <_>3 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 19 3 -1.0</_>
     <_>1 14 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 6 -1.0</_>
     <_>4 1 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 6 -1.0</_>
     <_>6 9 2 2 9.0</_>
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
     <_>0 1 6 17 -1.0</_>
     <_>3 1 3 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 2 -1.0</_>
     <_>7 1 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 9 -1.0</_>
     <_>0 3 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 7 -1.0</_>
     <_>1 3 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 8 -1.0</_>
     <_>4 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 9 4 -1.0</_>
     <_>4 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 2 -1.0</_>
     <_>9 5 2 1 2.0</_>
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
     <_>8 14 3 3 -1.0</_>
     <_>9 14 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 6 -1.0</_>
     <_>8 5 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 9 -1.0</_>
     <_>10 12 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 13 -1.0</_>
     <_>3 3 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 6 8 -1.0</_>
     <_>5 10 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.0</_>
     <_>9 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 3 -1.0</_>
     <_>9 3 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 13 -1.0</_>
     <_>5 0 4 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 3 7 -1.0</_>
     <_>15 5 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 7 -1.0</_>
     <_>6 4 4 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 6 -1.0</_>
     <_>8 0 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 4 4 -1.0</_>
     <_>13 14 2 2 2.0</_>
     <_>15 16 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 4 4 -1.0</_>
     <_>3 15 2 2 2.0</_>
     <_>5 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 2 4 -1.0</_>
     <_>3 15 1 2 2.0</_>
     <_>4 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 8 -1.0</_>
     <_>5 15 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 3 -1.0</_>
     <_>1 5 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 4 -1.0</_>
     <_>0 6 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 10 -1.0</_>
     <_>7 8 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 3 -1.0</_>
     <_>17 7 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 2 12 -1.0</_>
     <_>15 6 1 6 2.0</_>
     <_>16 12 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 12 -1.0</_>
     <_>8 5 1 6 2.0</_>
     <_>9 11 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 17 12 -1.0</_>
     <_>3 10 17 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.0</_>
     <_>10 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 8 4 -1.0</_>
     <_>7 13 4 2 2.0</_>
     <_>11 15 4 2 2.0</_>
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
     <_>13 8 1 4 -1.0</_>
     <_>13 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 6 -1.0</_>
     <_>0 9 2 3 2.0</_>
     <_>2 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 14 17 -1.0</_>
     <_>13 1 7 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 9 -1.0</_>
     <_>17 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 14 2 4 -1.0</_>
     <_>19 14 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 10 4 -1.0</_>
     <_>7 16 5 2 2.0</_>
     <_>12 18 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 8 -1.0</_>
     <_>5 4 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 12 8 -1.0</_>
     <_>3 10 6 4 2.0</_>
     <_>9 14 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 11 2 4 -1.0</_>
     <_>19 11 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 2 -1.0</_>
     <_>7 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 3 -1.0</_>
     <_>5 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 6 -1.0</_>
     <_>7 3 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 17 -1.0</_>
     <_>5 0 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 4 -1.0</_>
     <_>7 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 4 4 -1.0</_>
     <_>1 13 2 2 2.0</_>
     <_>3 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 2 -1.0</_>
     <_>12 2 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 10 -1.0</_>
     <_>2 6 2 10 3.0</_>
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
     <_>9 7 3 11 -1.0</_>
     <_>10 7 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 3 3 -1.0</_>
     <_>16 2 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 8 3 -1.0</_>
     <_>1 15 8 1 3.0</_>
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
     <_>9 7 8 11 -1.0</_>
     <_>11 7 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>7 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 7 4 -1.0</_>
     <_>10 1 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 10 2 6 -1.0</_>
     <_>19 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 3 3 -1.0</_>
     <_>3 11 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 6 8 -1.0</_>
     <_>13 9 3 4 2.0</_>
     <_>16 13 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 4 4 -1.0</_>
     <_>5 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 6 -1.0</_>
     <_>8 12 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 8 2 -1.0</_>
     <_>1 18 4 1 2.0</_>
     <_>5 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 17 8 -1.0</_>
     <_>3 8 17 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 18 -1.0</_>
     <_>8 2 4 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 12 -1.0</_>
     <_>16 3 2 6 2.0</_>
     <_>18 9 2 6 2.0</_>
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
     <_>1 7 15 8 -1.0</_>
     <_>1 11 15 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 11 4 -1.0</_>
     <_>8 7 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 9 -1.0</_>
     <_>12 7 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 8 -1.0</_>
     <_>11 10 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 4 4 -1.0</_>
     <_>8 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 7 4 -1.0</_>
     <_>8 9 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 13 -1.0</_>
     <_>12 4 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 3 -1.0</_>
     <_>11 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 12 3 -1.0</_>
     <_>3 15 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 15 -1.0</_>
     <_>7 6 2 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 2 -1.0</_>
     <_>9 4 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 1 3 -1.0</_>
     <_>18 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 2 -1.0</_>
     <_>7 5 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 6 8 -1.0</_>
     <_>12 0 3 4 2.0</_>
     <_>15 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 4 -1.0</_>
     <_>0 10 2 2 2.0</_>
     <_>2 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 5 4 -1.0</_>
     <_>1 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 14 2 -1.0</_>
     <_>4 11 7 1 2.0</_>
     <_>11 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 4 2 -1.0</_>
     <_>14 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 8 -1.0</_>
     <_>9 4 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 3 -1.0</_>
     <_>16 1 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 17 6 -1.0</_>
     <_>3 12 17 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 6 -1.0</_>
     <_>13 12 1 3 2.0</_>
     <_>14 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 10 -1.0</_>
     <_>19 5 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 3 -1.0</_>
     <_>2 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 18 3 -1.0</_>
     <_>10 17 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 11 -1.0</_>
     <_>11 8 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 2 -1.0</_>
     <_>11 6 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 4 -1.0</_>
     <_>10 13 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 9 -1.0</_>
     <_>11 5 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 17 3 -1.0</_>
     <_>0 18 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 6 1 -1.0</_>
     <_>10 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 1 -1.0</_>
     <_>10 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 7 3 -1.0</_>
     <_>8 10 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 3 3 -1.0</_>
     <_>14 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 4 2 -1.0</_>
     <_>16 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 6 -1.0</_>
     <_>8 6 4 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 8 -1.0</_>
     <_>12 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>7 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 4 4 -1.0</_>
     <_>11 14 2 2 2.0</_>
     <_>13 16 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 3 4 -1.0</_>
     <_>18 12 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 1 4 -1.0</_>
     <_>12 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 12 1 8 -1.0</_>
     <_>19 16 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 4 3 -1.0</_>
     <_>13 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 2 -1.0</_>
     <_>10 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 12 5 -1.0</_>
     <_>7 7 4 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 14 -1.0</_>
     <_>2 5 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 4 4 -1.0</_>
     <_>11 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 3 -1.0</_>
     <_>12 2 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 14 1 -1.0</_>
     <_>11 0 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 12 16 -1.0</_>
     <_>9 4 6 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 2 -1.0</_>
     <_>1 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 2 -1.0</_>
     <_>9 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 2 -1.0</_>
     <_>12 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 4 -1.0</_>
     <_>13 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 9 1 -1.0</_>
     <_>9 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 6 -1.0</_>
     <_>11 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 2 -1.0</_>
     <_>10 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 13 -1.0</_>
     <_>5 1 4 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 4 -1.0</_>
     <_>8 13 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 4 -1.0</_>
     <_>4 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 16 10 -1.0</_>
     <_>6 10 8 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 4 -1.0</_>
     <_>16 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 7 -1.0</_>
     <_>7 0 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 7 6 -1.0</_>
     <_>10 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 8 8 -1.0</_>
     <_>11 2 4 4 2.0</_>
     <_>15 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 5 6 -1.0</_>
     <_>1 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 1 -1.0</_>
     <_>8 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 2 -1.0</_>
     <_>6 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 7 3 -1.0</_>
     <_>10 7 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 1 4 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 6 -1.0</_>
     <_>12 6 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 3 -1.0</_>
     <_>7 12 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 8 -1.0</_>
     <_>4 14 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 1 -1.0</_>
     <_>2 12 2 1 2.0</_>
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
     <_>4 0 2 10 -1.0</_>
     <_>4 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 4 14 -1.0</_>
     <_>13 6 2 7 2.0</_>
     <_>15 13 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 3 -1.0</_>
     <_>4 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 10 -1.0</_>
     <_>12 2 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 3 -1.0</_>
     <_>3 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 3 -1.0</_>
     <_>12 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 6 -1.0</_>
     <_>7 5 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 8 -1.0</_>
     <_>8 8 3 4 2.0</_>
     <_>11 12 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 2 -1.0</_>
     <_>5 0 3 1 2.0</_>
     <_>8 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 15 2 2 -1.0</_>
     <_>18 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 1 -1.0</_>
     <_>7 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 8 7 -1.0</_>
     <_>12 9 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 3 -1.0</_>
     <_>9 14 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 8 4 -1.0</_>
     <_>10 14 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 9 -1.0</_>
     <_>1 10 6 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 1 2 -1.0</_>
     <_>16 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 3 -1.0</_>
     <_>8 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 16 12 -1.0</_>
     <_>1 9 16 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 2 -1.0</_>
     <_>7 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 14 -1.0</_>
     <_>7 2 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 3 3 -1.0</_>
     <_>14 7 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 8 2 -1.0</_>
     <_>16 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 3 -1.0</_>
     <_>0 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 6 4 -1.0</_>
     <_>1 16 3 2 2.0</_>
     <_>4 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 4 4 -1.0</_>
     <_>4 15 2 2 2.0</_>
     <_>6 17 2 2 2.0</_>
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
     <_>13 4 2 4 -1.0</_>
     <_>13 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 6 -1.0</_>
     <_>1 2 10 2 3.0</_>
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
     <_>17 0 3 6 -1.0</_>
     <_>18 0 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 3 -1.0</_>
     <_>11 4 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 15 3 1 -1.0</_>
     <_>18 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 7 -1.0</_>
     <_>2 11 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 9 -1.0</_>
     <_>2 2 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 3 -1.0</_>
     <_>8 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 6 -1.0</_>
     <_>0 1 5 3 2.0</_>
     <_>5 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1.0</_>
     <_>8 7 2 1 2.0</_>
     <_>10 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 2 -1.0</_>
     <_>4 1 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 5 4 -1.0</_>
     <_>8 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 16 11 -1.0</_>
     <_>6 9 8 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 12 2 -1.0</_>
     <_>5 7 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 2 -1.0</_>
     <_>14 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 2 -1.0</_>
     <_>11 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 5 -1.0</_>
     <_>14 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 6 -1.0</_>
     <_>9 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 7 -1.0</_>
     <_>5 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 7 -1.0</_>
     <_>9 4 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 1 4 -1.0</_>
     <_>10 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 1 2 -1.0</_>
     <_>11 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 6 -1.0</_>
     <_>8 13 3 3 2.0</_>
     <_>11 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 2 -1.0</_>
     <_>10 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 18 -1.0</_>
     <_>2 8 2 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 6 -1.0</_>
     <_>12 10 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 1 3 -1.0</_>
     <_>4 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 11 4 -1.0</_>
     <_>8 11 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 9 -1.0</_>
     <_>4 9 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 6 -1.0</_>
     <_>11 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 6 5 -1.0</_>
     <_>13 15 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 5 -1.0</_>
     <_>11 5 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 10 -1.0</_>
     <_>6 6 4 5 2.0</_>
     <_>10 11 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 3 2 -1.0</_>
     <_>14 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 12 3 -1.0</_>
     <_>8 16 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 3 -1.0</_>
     <_>8 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 2 2 -1.0</_>
     <_>15 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 4 -1.0</_>
     <_>4 6 3 2 2.0</_>
     <_>7 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 4 -1.0</_>
     <_>0 4 1 2 2.0</_>
     <_>1 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 14 3 -1.0</_>
     <_>2 8 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 3 3 -1.0</_>
     <_>7 14 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 4 -1.0</_>
     <_>12 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 6 2 -1.0</_>
     <_>5 14 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 6 -1.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 8 2 -1.0</_>
     <_>9 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 4 -1.0</_>
     <_>9 6 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 9 8 -1.0</_>
     <_>4 2 3 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 6 3 -1.0</_>
     <_>0 17 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 8 8 -1.0</_>
     <_>7 10 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 1 -1.0</_>
     <_>6 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 3 -1.0</_>
     <_>12 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 2 -1.0</_>
     <_>8 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 12 -1.0</_>
     <_>7 13 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 18 2 -1.0</_>
     <_>0 7 9 1 2.0</_>
     <_>9 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 2 -1.0</_>
     <_>3 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 3 1 2 -1.0</_>
     <_>19 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 1 -1.0</_>
     <_>11 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 1 3 -1.0</_>
     <_>14 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 2 -1.0</_>
     <_>9 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 13 -1.0</_>
     <_>9 2 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 4 -1.0</_>
     <_>6 14 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 4 -1.0</_>
     <_>18 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 14 10 -1.0</_>
     <_>7 9 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 4 6 -1.0</_>
     <_>1 13 2 3 2.0</_>
     <_>3 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 6 2 -1.0</_>
     <_>12 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 7 4 -1.0</_>
     <_>1 16 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 16 6 -1.0</_>
     <_>2 7 16 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 18 -1.0</_>
     <_>4 2 6 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 1 -1.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 9 -1.0</_>
     <_>3 4 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 15 -1.0</_>
     <_>1 6 3 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 6 -1.0</_>
     <_>7 7 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 14 9 -1.0</_>
     <_>6 7 14 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 10 14 -1.0</_>
     <_>8 5 5 7 2.0</_>
     <_>13 12 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 16 2 -1.0</_>
     <_>3 19 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 2 -1.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 4 -1.0</_>
     <_>5 4 2 2 2.0</_>
     <_>7 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 3 2 -1.0</_>
     <_>4 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 13 10 -1.0</_>
     <_>5 13 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 8 4 -1.0</_>
     <_>6 15 4 2 2.0</_>
     <_>10 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 6 -1.0</_>
     <_>5 6 1 3 2.0</_>
     <_>6 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 4 -1.0</_>
     <_>8 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 5 4 -1.0</_>
     <_>1 13 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 3 -1.0</_>
     <_>4 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 10 -1.0</_>
     <_>1 4 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 4 -1.0</_>
     <_>3 1 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 12 12 -1.0</_>
     <_>9 5 4 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 4 -1.0</_>
     <_>14 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 15 -1.0</_>
     <_>1 0 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 3 -1.0</_>
     <_>2 8 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 3 1 -1.0</_>
     <_>9 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 18 -1.0</_>
     <_>3 2 4 9 2.0</_>
     <_>7 11 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 12 4 -1.0</_>
     <_>6 0 6 2 2.0</_>
     <_>12 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 11 6 -1.0</_>
     <_>2 3 11 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 1 2 -1.0</_>
     <_>5 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 4 -1.0</_>
     <_>9 13 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 4 -1.0</_>
     <_>2 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 12 1 -1.0</_>
     <_>8 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 11 3 -1.0</_>
     <_>5 1 11 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 4 -1.0</_>
     <_>3 0 3 2 2.0</_>
     <_>6 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 2 -1.0</_>
     <_>5 4 2 1 2.0</_>
     <_>7 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 7 -1.0</_>
     <_>8 4 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 6 -1.0</_>
     <_>12 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 12 -1.0</_>
     <_>4 7 3 6 2.0</_>
     <_>7 13 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 2 1 -1.0</_>
     <_>11 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 2 -1.0</_>
     <_>9 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 1 -1.0</_>
     <_>8 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 2 -1.0</_>
     <_>1 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 10 -1.0</_>
     <_>9 7 1 5 2.0</_>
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
     <_>8 1 3 6 -1.0</_>
     <_>8 3 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 9 4 -1.0</_>
     <_>6 11 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 11 1 3 -1.0</_>
     <_>19 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 14 -1.0</_>
     <_>2 2 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 2 -1.0</_>
     <_>10 0 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 3 11 -1.0</_>
     <_>13 9 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 4 -1.0</_>
     <_>9 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 1 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 3 -1.0</_>
     <_>7 1 6 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 9 7 -1.0</_>
     <_>4 9 3 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 12 1 3 -1.0</_>
     <_>19 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 3 15 -1.0</_>
     <_>14 4 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 4 4 -1.0</_>
     <_>14 11 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 5 -1.0</_>
     <_>5 4 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 9 20 -1.0</_>
     <_>14 0 3 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 10 -1.0</_>
     <_>8 4 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 3 2 -1.0</_>
     <_>14 8 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 9 -1.0</_>
     <_>12 6 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 7 -1.0</_>
     <_>13 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 3 5 -1.0</_>
     <_>18 14 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 20 -1.0</_>
     <_>9 10 10 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 10 4 -1.0</_>
     <_>5 18 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 7 -1.0</_>
     <_>3 4 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 16 -1.0</_>
     <_>5 4 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 12 -1.0</_>
     <_>2 4 5 6 2.0</_>
     <_>7 10 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 8 12 -1.0</_>
     <_>13 7 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 5 4 -1.0</_>
     <_>11 14 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 10 7 -1.0</_>
     <_>10 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 10 8 -1.0</_>
     <_>2 6 5 4 2.0</_>
     <_>7 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 10 4 -1.0</_>
     <_>4 14 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 11 4 -1.0</_>
     <_>4 17 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 18 4 -1.0</_>
     <_>7 13 6 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 2 -1.0</_>
     <_>3 12 2 1 2.0</_>
     <_>5 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 1 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 12 -1.0</_>
     <_>3 13 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 16 -1.0</_>
     <_>7 1 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 20 6 -1.0</_>
     <_>0 13 20 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>6 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 6 5 -1.0</_>
     <_>5 11 2 5 3.0</_>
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
     <_>18 0 2 8 -1.0</_>
     <_>18 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 7 3 -1.0</_>
     <_>11 4 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 4 5 -1.0</_>
     <_>13 11 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 3 6 -1.0</_>
     <_>5 12 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 9 3 -1.0</_>
     <_>3 18 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 16 12 -1.0</_>
     <_>9 2 8 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 11 8 -1.0</_>
     <_>5 13 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 3 5 -1.0</_>
     <_>11 6 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 6 -1.0</_>
     <_>10 8 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 11 -1.0</_>
     <_>8 1 2 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 7 16 -1.0</_>
     <_>7 8 7 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>13 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 13 -1.0</_>
     <_>8 0 8 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 3 5 -1.0</_>
     <_>1 15 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 4 14 -1.0</_>
     <_>14 2 2 7 2.0</_>
     <_>16 9 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 4 -1.0</_>
     <_>4 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 9 6 -1.0</_>
     <_>10 11 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 4 -1.0</_>
     <_>9 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 4 -1.0</_>
     <_>2 5 1 2 2.0</_>
     <_>3 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 8 6 -1.0</_>
     <_>1 5 4 3 2.0</_>
     <_>5 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 5 4 -1.0</_>
     <_>3 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 5 -1.0</_>
     <_>13 7 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 16 3 -1.0</_>
     <_>0 3 16 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>8 0 1 1 2.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 16 8 -1.0</_>
     <_>4 5 16 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 4 -1.0</_>
     <_>0 9 1 2 2.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 2 -1.0</_>
     <_>12 4 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 2 -1.0</_>
     <_>3 12 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 5 -1.0</_>
     <_>6 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 4 -1.0</_>
     <_>5 3 3 2 2.0</_>
     <_>8 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 1 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>10 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 8 -1.0</_>
     <_>6 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 10 8 -1.0</_>
     <_>5 7 5 4 2.0</_>
     <_>10 11 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 6 3 -1.0</_>
     <_>0 18 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 3 4 -1.0</_>
     <_>2 16 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 4 3 -1.0</_>
     <_>8 17 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 10 -1.0</_>
     <_>14 10 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 18 6 -1.0</_>
     <_>8 11 6 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 3 -1.0</_>
     <_>16 0 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 12 -1.0</_>
     <_>8 1 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 1 -1.0</_>
     <_>2 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 4 -1.0</_>
     <_>8 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.0</_>
     <_>0 5 1 3 2.0</_>
     <_>1 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 18 -1.0</_>
     <_>7 1 6 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 15 3 -1.0</_>
     <_>6 6 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 9 2 -1.0</_>
     <_>11 1 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 10 2 -1.0</_>
     <_>8 1 5 1 2.0</_>
     <_>13 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 4 -1.0</_>
     <_>10 0 2 2 2.0</_>
     <_>12 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 8 4 -1.0</_>
     <_>11 16 4 2 2.0</_>
     <_>15 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 4 -1.0</_>
     <_>11 2 3 2 2.0</_>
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
     <_>18 7 2 7 -1.0</_>
     <_>19 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 15 9 -1.0</_>
     <_>5 6 5 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 4 -1.0</_>
     <_>8 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 3 -1.0</_>
     <_>11 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 13 12 -1.0</_>
     <_>3 12 13 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 4 6 -1.0</_>
     <_>13 12 2 3 2.0</_>
     <_>15 15 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 12 13 -1.0</_>
     <_>10 2 4 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 4 14 -1.0</_>
     <_>14 6 2 7 2.0</_>
     <_>16 13 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 12 -1.0</_>
     <_>10 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 15 4 -1.0</_>
     <_>3 14 15 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 4 -1.0</_>
     <_>3 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 16 -1.0</_>
     <_>11 0 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 16 -1.0</_>
     <_>2 0 2 8 2.0</_>
     <_>4 8 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 1 2 -1.0</_>
     <_>7 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 2 2 -1.0</_>
     <_>14 14 1 1 2.0</_>
     <_>15 15 1 1 2.0</_>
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
     <_>11 16 4 2 -1.0</_>
     <_>11 16 2 1 2.0</_>
     <_>13 17 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 1 4 -1.0</_>
     <_>1 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 2 -1.0</_>
     <_>0 10 2 1 2.0</_>
     <_>2 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 3 -1.0</_>
     <_>3 7 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 3 -1.0</_>
     <_>14 6 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 5 -1.0</_>
     <_>13 6 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 8 3 -1.0</_>
     <_>10 16 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 1 -1.0</_>
     <_>4 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 2 -1.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 2 -1.0</_>
     <_>0 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 6 -1.0</_>
     <_>8 5 2 3 2.0</_>
     <_>10 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 6 5 -1.0</_>
     <_>5 7 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 9 -1.0</_>
     <_>2 7 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 7 -1.0</_>
     <_>19 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 9 -1.0</_>
     <_>4 7 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 6 -1.0</_>
     <_>18 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 6 12 -1.0</_>
     <_>12 6 3 6 2.0</_>
     <_>15 12 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 6 -1.0</_>
     <_>9 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 11 9 -1.0</_>
     <_>6 11 11 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 13 10 -1.0</_>
     <_>2 13 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 20 2 -1.0</_>
     <_>0 19 20 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 8 3 -1.0</_>
     <_>8 4 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 16 3 4 -1.0</_>
     <_>18 16 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 8 8 -1.0</_>
     <_>8 11 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 17 -1.0</_>
     <_>1 1 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 1 3 -1.0</_>
     <_>12 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 8 -1.0</_>
     <_>1 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 8 -1.0</_>
     <_>4 4 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 15 1 -1.0</_>
     <_>10 1 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 3 -1.0</_>
     <_>6 8 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 3 2 -1.0</_>
     <_>15 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 8 10 -1.0</_>
     <_>13 10 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 1 -1.0</_>
     <_>6 0 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 4 -1.0</_>
     <_>14 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 17 -1.0</_>
     <_>16 0 3 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 15 3 -1.0</_>
     <_>2 14 15 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 12 -1.0</_>
     <_>9 7 2 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 3 -1.0</_>
     <_>7 9 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 15 -1.0</_>
     <_>2 5 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 7 6 -1.0</_>
     <_>6 12 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 1 -1.0</_>
     <_>11 0 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 1 -1.0</_>
     <_>4 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 3 -1.0</_>
     <_>2 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 4 -1.0</_>
     <_>12 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 6 -1.0</_>
     <_>2 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 1 -1.0</_>
     <_>19 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 3 -1.0</_>
     <_>7 9 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 12 1 -1.0</_>
     <_>5 16 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 7 4 -1.0</_>
     <_>5 13 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 10 -1.0</_>
     <_>8 7 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 17 3 -1.0</_>
     <_>1 7 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 12 -1.0</_>
     <_>0 0 1 6 2.0</_>
     <_>1 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 6 -1.0</_>
     <_>12 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 3 -1.0</_>
     <_>7 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 2 -1.0</_>
     <_>6 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 16 4 -1.0</_>
     <_>3 2 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 2 -1.0</_>
     <_>12 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 16 -1.0</_>
     <_>6 11 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 1 3 -1.0</_>
     <_>8 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 11 2 -1.0</_>
     <_>7 5 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 6 -1.0</_>
     <_>10 2 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 3 -1.0</_>
     <_>11 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 2 -1.0</_>
     <_>8 0 4 1 2.0</_>
     <_>12 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 19 -1.0</_>
     <_>10 0 2 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 10 16 -1.0</_>
     <_>7 6 10 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 3 4 -1.0</_>
     <_>14 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 4 -1.0</_>
     <_>7 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 8 6 -1.0</_>
     <_>6 16 8 2 3.0</_>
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
     <_>2 18 11 2 -1.0</_>
     <_>2 19 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 1 2 -1.0</_>
     <_>18 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 15 12 -1.0</_>
     <_>4 6 15 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 5 -1.0</_>
     <_>9 12 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 8 -1.0</_>
     <_>0 3 2 4 2.0</_>
     <_>2 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 9 -1.0</_>
     <_>0 5 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 5 3 -1.0</_>
     <_>9 5 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 3 5 -1.0</_>
     <_>13 12 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 7 4 -1.0</_>
     <_>8 14 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 3 8 -1.0</_>
     <_>18 0 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 6 -1.0</_>
     <_>13 0 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 16 -1.0</_>
     <_>0 4 6 8 2.0</_>
     <_>6 12 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 4 -1.0</_>
     <_>14 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 1 -1.0</_>
     <_>12 2 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 6 -1.0</_>
     <_>13 2 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 10 -1.0</_>
     <_>3 12 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 12 -1.0</_>
     <_>9 9 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 5 -1.0</_>
     <_>15 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 1 2 -1.0</_>
     <_>17 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 5 -1.0</_>
     <_>15 2 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 3 -1.0</_>
     <_>11 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 10 -1.0</_>
     <_>3 5 5 5 2.0</_>
     <_>8 10 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 12 -1.0</_>
     <_>6 12 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 4 10 -1.0</_>
     <_>12 14 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 7 4 -1.0</_>
     <_>10 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 1 2 -1.0</_>
     <_>0 19 1 1 2.0</_>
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
     <_>9 5 2 14 -1.0</_>
     <_>9 12 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 3 -1.0</_>
     <_>13 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 6 -1.0</_>
     <_>15 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 2 3 -1.0</_>
     <_>4 14 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 14 1 -1.0</_>
     <_>8 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 15 3 -1.0</_>
     <_>5 3 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 6 -1.0</_>
     <_>1 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 5 2 -1.0</_>
     <_>8 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 4 -1.0</_>
     <_>1 9 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 4 -1.0</_>
     <_>4 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 16 4 -1.0</_>
     <_>11 8 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 1 -1.0</_>
     <_>9 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 2 2 -1.0</_>
     <_>15 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 13 3 -1.0</_>
     <_>4 9 13 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 9 12 -1.0</_>
     <_>8 11 3 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 5 3 -1.0</_>
     <_>15 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 18 4 -1.0</_>
     <_>10 9 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 19 3 1 -1.0</_>
     <_>9 19 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.0</_>
     <_>8 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 6 8 -1.0</_>
     <_>15 11 2 8 3.0</_>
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
     <_>3 10 14 4 -1.0</_>
     <_>3 12 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 6 4 -1.0</_>
     <_>9 16 3 2 2.0</_>
     <_>12 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 14 1 -1.0</_>
     <_>9 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 1 -1.0</_>
     <_>13 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
     <_>11 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 3 12 -1.0</_>
     <_>18 4 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 16 1 -1.0</_>
     <_>8 16 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 9 4 -1.0</_>
     <_>13 5 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 11 4 -1.0</_>
     <_>8 14 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 12 -1.0</_>
     <_>4 10 2 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 13 -1.0</_>
     <_>2 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 2 1 -1.0</_>
     <_>1 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 9 20 -1.0</_>
     <_>8 10 9 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 8 -1.0</_>
     <_>12 15 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 3 9 -1.0</_>
     <_>14 7 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 2 -1.0</_>
     <_>11 11 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 8 -1.0</_>
     <_>1 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 9 -1.0</_>
     <_>3 6 3 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 6 -1.0</_>
     <_>1 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 3 -1.0</_>
     <_>6 7 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 15 3 -1.0</_>
     <_>4 9 15 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 18 2 -1.0</_>
     <_>10 8 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 12 6 -1.0</_>
     <_>3 14 6 3 2.0</_>
     <_>9 17 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 9 10 -1.0</_>
     <_>8 15 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 4 2 -1.0</_>
     <_>2 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 16 -1.0</_>
     <_>0 11 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 2 4 -1.0</_>
     <_>12 14 1 2 2.0</_>
     <_>13 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 9 -1.0</_>
     <_>12 14 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 3 -1.0</_>
     <_>7 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 6 -1.0</_>
     <_>6 13 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 15 2 2 -1.0</_>
     <_>17 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 8 4 -1.0</_>
     <_>4 12 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 9 3 -1.0</_>
     <_>8 9 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 3 -1.0</_>
     <_>1 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 1 2 -1.0</_>
     <_>4 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 12 6 -1.0</_>
     <_>12 8 4 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 5 3 -1.0</_>
     <_>7 8 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 3 4 -1.0</_>
     <_>6 15 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 3 3 -1.0</_>
     <_>13 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 1 -1.0</_>
     <_>10 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 9 12 -1.0</_>
     <_>13 7 3 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 18 -1.0</_>
     <_>1 2 6 9 2.0</_>
     <_>7 11 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 13 8 -1.0</_>
     <_>6 2 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 8 -1.0</_>
     <_>4 4 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 6 -1.0</_>
     <_>9 5 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 9 -1.0</_>
     <_>7 6 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 14 3 -1.0</_>
     <_>5 5 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 3 -1.0</_>
     <_>13 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 5 6 -1.0</_>
     <_>13 8 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 16 -1.0</_>
     <_>18 1 2 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 6 9 -1.0</_>
     <_>12 11 2 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 11 12 -1.0</_>
     <_>8 9 11 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 8 -1.0</_>
     <_>12 9 3 4 2.0</_>
     <_>15 13 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 1 6 -1.0</_>
     <_>2 14 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 6 -1.0</_>
     <_>7 13 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 18 15 -1.0</_>
     <_>9 3 9 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 3 4 -1.0</_>
     <_>9 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 8 5 -1.0</_>
     <_>4 14 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 9 9 -1.0</_>
     <_>6 10 3 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 2 1 -1.0</_>
     <_>2 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 2 -1.0</_>
     <_>5 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 3 -1.0</_>
     <_>7 7 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 4 -1.0</_>
     <_>4 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 17 4 -1.0</_>
     <_>0 17 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 12 -1.0</_>
     <_>11 9 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 1 -1.0</_>
     <_>5 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 3 -1.0</_>
     <_>10 10 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 1 4 -1.0</_>
     <_>9 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 3 -1.0</_>
     <_>12 8 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 8 1 -1.0</_>
     <_>12 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.0</_>
     <_>6 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 3 -1.0</_>
     <_>7 4 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 2 6 -1.0</_>
     <_>6 15 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 4 -1.0</_>
     <_>9 10 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 1 4 -1.0</_>
     <_>5 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 3 -1.0</_>
     <_>14 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 4 -1.0</_>
     <_>14 3 3 2 2.0</_>
     <_>17 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 12 -1.0</_>
     <_>9 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 5 -1.0</_>
     <_>7 4 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 4 4 -1.0</_>
     <_>11 13 2 2 2.0</_>
     <_>13 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 2 -1.0</_>
     <_>10 9 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 15 -1.0</_>
     <_>6 9 4 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 17 9 -1.0</_>
     <_>1 11 17 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 4 -1.0</_>
     <_>10 14 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
