<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>25</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>3</maxWeakCount>
    <stageThreshold>-2.2151115</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.015376324 0 -1 1 -0.038070433 -2 -3 2 0.023459636</internalNodes>
      <leafValues>0.20454545 -1.8128655 1.8917247 -1.2881356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.007761272 0 -1 4 0.0020804214 -2 -3 5 0.009395448</internalNodes>
      <leafValues>-0.7070773 1.2095469 -1.3059926 0.56538326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.006216293 0 -1 7 -0.03979493 -2 -3 8 0.011994156</internalNodes>
      <leafValues>0.90374666 -1.7385072 -1.3509636 0.2653397</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>2</maxWeakCount>
    <stageThreshold>-2.1565359</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.0103503065 0 -1 9 0.013033759 -2 -3 10 0.00678345</internalNodes>
      <leafValues>-1.7759336 0.37037036 1.7841079 -0.7586207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 11 -0.013980009 0 -1 12 0.00408417 -2 -3 13 -0.16606922</internalNodes>
      <leafValues>1.0961721 -0.87818867 -1.3979151 0.76205176</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>5</maxWeakCount>
    <stageThreshold>-2.4692276</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 14 -0.0065312516 0 -1 15 0.014152171 -2 -3 16 -0.05606507</internalNodes>
      <leafValues>1.5826352 -1.1351352 0.430622 -1.3747324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.001526058 0 -1 18 -0.0034412094 -2 -3 12 0.002483598</internalNodes>
      <leafValues>0.5807233 -1.935063 1.0439768 -1.1278217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 19 -0.0030114227 0 -1 20 0.0017739986 -2 -3 21 0.029087167</internalNodes>
      <leafValues>-0.98338455 1.0225407 -1.5606995 0.09951539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0019674753 0 -1 23 0.008110203 -2 -3 24 -0.003309296</internalNodes>
      <leafValues>0.97497636 -0.8469786 0.3103281 -1.3419145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 25 -0.0026600608 0 -1 26 -0.034192592 -2 -3 27 0.036618687</internalNodes>
      <leafValues>-1.3423088 1.2207618 -0.88810074 0.7917904</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>5</maxWeakCount>
    <stageThreshold>-2.7505693</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 28 0.0030682327 0 -1 29 0.0056382758 -2 -3 30 0.0040432643</internalNodes>
      <leafValues>-1.3640553 0.8165681 -1.0977443 1.4662757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 31 -0.0104927495 0 -1 32 0.025238799 -2 -3 33 -0.0025803682</internalNodes>
      <leafValues>0.8827408 -2.2640202 -0.63018465 -2.6569731</leafValues>
     </_>
     <_>
      <internalNodes>1 2 34 0.0045302296 0 -1 35 -0.12367535 -2 -3 36 -0.054130837</internalNodes>
      <leafValues>0.6994091 -1.3454795 -1.9258908 0.87828994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 37 0.071463645 0 -1 38 -0.00550107 -2 -3 39 0.029952556</internalNodes>
      <leafValues>0.15800269 -1.2480911 1.0565737 -2.005072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 40 0.002126312 0 -1 41 0.012300798 -2 -3 42 0.08981932</internalNodes>
      <leafValues>-1.1239623 0.058004722 1.0457357 -1.5826488</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>11</maxWeakCount>
    <stageThreshold>-3.2848537</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 43 0.0024347506 0 -1 44 -0.031194221 -2 -3 45 0.057493255</internalNodes>
      <leafValues>0.45962733 -1.3142858 1.5333844 -0.6613546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 0.0027255246 0 -1 47 0.028635783 -2 -3 48 -0.00507969</internalNodes>
      <leafValues>-1.4644395 0.3689169 1.181961 -0.24506216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0054011466 0 -1 50 -0.008228719 -2 -3 51 0.0018690357</internalNodes>
      <leafValues>0.40345895 -1.1791706 -0.55238926 1.0061188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.01841884 0 -1 53 -0.040136717 -2 -3 54 -0.09884091</internalNodes>
      <leafValues>1.5256294 -1.7251668 0.53495353 -1.4004178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.00033104085 0 -1 56 0.00091080763 -2 -3 57 0.001874652</internalNodes>
      <leafValues>-0.24363402 1.1386681 -1.2256824 0.20882896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0013826122 0 -1 59 -0.0011159712 -2 -3 60 -0.006042486</internalNodes>
      <leafValues>0.77379173 -0.5359583 0.70587945 -1.5080316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.032836363 0 -1 62 0.0013074549 -2 -3 63 -0.050723296</internalNodes>
      <leafValues>-1.3958247 -4.422173 -1.5665267 0.30923605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.03711611 0 -1 65 0.0064604925 -2 -3 66 0.40192533</internalNodes>
      <leafValues>0.51111406 -0.79970795 -1.4765391 0.92874414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 67 0.0004913278 0 -1 68 0.02863778 -2 -3 69 -0.014163396</internalNodes>
      <leafValues>-0.7251095 0.87872857 -1.7085735 0.7674357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 70 -0.0008135989 0 -1 71 0.011341176 -2 -3 72 -0.014162395</internalNodes>
      <leafValues>0.828006 -1.5365211 1.1338038 -0.64352375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 73 0.0016366702 0 -1 74 0.001950583 -2 -3 75 -0.21907634</internalNodes>
      <leafValues>-0.699423 0.41499618 -6.784711 -1.0084298</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>8</maxWeakCount>
    <stageThreshold>-2.149502</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 76 -0.012470476 0 -1 77 -0.003551171 -2 -3 78 0.006919123</internalNodes>
      <leafValues>1.4910277 -0.3068783 -1.317919 0.25368732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 79 -0.02344508 0 -1 80 -0.010253251 -2 -3 81 -0.0017805797</internalNodes>
      <leafValues>-2.0306046 0.9765791 0.14798546 -1.5037887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 -0.0018935427 0 -1 83 0.0048247874 -2 -3 84 0.0027549947</internalNodes>
      <leafValues>-0.35191965 0.9047922 -1.6250736 0.018934626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 85 -0.010041508 0 -1 86 -0.1745488 -2 -3 87 0.004288284</internalNodes>
      <leafValues>-1.222416 0.8401503 -1.0763583 0.81658846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 -0.08154456 0 -1 89 -0.06673238 -2 -3 90 0.024632812</internalNodes>
      <leafValues>-5.470668 -1.5829443 0.5175199 -0.9532727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 91 -0.06812165 0 -1 92 -0.0022164052 -2 -3 93 0.0025855228</internalNodes>
      <leafValues>-7.2905655 -1.7339542 -0.40934968 0.6762114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 -0.008462465 0 -1 95 -0.09979199 -2 -3 96 0.0005376659</internalNodes>
      <leafValues>-1.5403203 0.57414544 -1.2576789 0.17345928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 0.055039704 0 -1 98 -0.009390319 -2 -3 99 -0.0066726217</internalNodes>
      <leafValues>-1.26226 0.028506935 1.1725808 -0.80014336</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-2.6571326</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 3 -0.018149108 0 -1 100 -0.005152044 -2 -3 101 0.012048261</internalNodes>
      <leafValues>1.3132184 -1.8461539 -1.2969697 0.29447854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0754091 0 -1 24 -0.0018481289 -2 -3 103 -0.35473973</internalNodes>
      <leafValues>0.08963084 -1.6585689 -2.7216024 1.0167295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0041528577 0 -1 105 0.0016844372 -2 -3 106 -0.018458005</internalNodes>
      <leafValues>-1.7511625 -0.04586861 1.0208107 -0.25419933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.000991383 0 -1 108 0.009528207 -2 -3 109 0.0037998348</internalNodes>
      <leafValues>0.83768135 -1.68095 -0.93995583 0.20685697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.0019985368 0 -1 111 -0.001975647 -2 -3 112 0.0032307778</internalNodes>
      <leafValues>-0.8781625 1.0284188 -1.1248262 0.0665246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.040657528 0 -1 114 0.07842977 -2 -3 115 -0.023294918</internalNodes>
      <leafValues>-1.752196 -6.455094 -1.6129361 0.28686413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 -0.0030241625 0 -1 117 -0.08888057 -2 -3 118 -0.020052996</internalNodes>
      <leafValues>-10.0 -1.3733349 -1.544812 0.30504537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0021400896 0 -1 120 -0.0047716517 -2 -3 121 -0.0037968075</internalNodes>
      <leafValues>0.40773746 -1.0562118 0.73332804 -1.1321338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0021467912 0 -1 123 0.0070285704 -2 -3 124 -0.015441285</internalNodes>
      <leafValues>0.52987313 -1.2715738 -1.3474582 0.042444568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.00016537265 0 -1 126 0.00046608082 -2 -3 127 -0.0122004775</internalNodes>
      <leafValues>-0.9294076 0.28188846 0.93490034 -0.47568664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.002471731 0 -1 129 -0.023171287 -2 -3 130 -0.00666754</internalNodes>
      <leafValues>0.88980937 -0.81210136 -1.1558386 0.56793946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.00059551396 0 -1 132 -0.0007415834 -2 -3 133 0.025410231</internalNodes>
      <leafValues>0.2600679 -0.96563035 0.63931483 -0.9088047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.0017681485 0 -1 135 -0.0017816608 -2 -3 136 -0.002398206</internalNodes>
      <leafValues>-1.0265682 0.83895093 0.43542925 -0.63159305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.009739887 0 -1 138 -0.0033848793 -2 -3 139 0.04123349</internalNodes>
      <leafValues>-3.8354614 -1.3378315 0.26556793 -1.0337867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.0052100583 0 -1 141 0.0010160751 -2 -3 142 -0.016523406</internalNodes>
      <leafValues>0.20882475 -1.0532697 1.0192069 -1.5302454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.053002656 0 -1 144 -0.0010703262 -2 -3 145 0.0045522023</internalNodes>
      <leafValues>0.20663513 -0.6911751 1.2941935 -0.5548398</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>14</maxWeakCount>
    <stageThreshold>-2.5764942</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 146 -0.006921626 0 -1 147 0.0056887018 -2 -3 148 -0.005728351</internalNodes>
      <leafValues>-1.0357143 1.3512658 0.6721311 -0.7416667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.005328735 0 -1 150 -0.0051603857 -2 -3 151 -0.0004898208</internalNodes>
      <leafValues>-0.12656203 -1.6705706 0.911223 -0.5700571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 0.016079359 0 -1 153 0.00075175345 -2 -3 154 -0.032537743</internalNodes>
      <leafValues>-1.2297013 0.11302582 1.0598143 -0.16420197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.037479892 0 -1 156 -0.0032402924 -2 -3 157 -0.02454272</internalNodes>
      <leafValues>0.9340499 -2.2596061 -1.9160239 0.35720873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.0007819979 0 -1 159 -0.07201391 -2 -3 160 0.0044040773</internalNodes>
      <leafValues>-1.5228323 0.43778944 -1.3571949 0.079305574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.0042458875 0 -1 162 -0.0052263737 -2 -3 163 -0.032356836</internalNodes>
      <leafValues>0.78852427 -0.75247085 0.61617297 -2.2957382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.0051804585 0 -1 165 -0.06640814 -2 -3 166 -0.00033830153</internalNodes>
      <leafValues>1.5144562 -1.5749245 0.40049124 -0.82775646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00925455 0 -1 168 -0.042339325 -2 -3 169 0.0067740455</internalNodes>
      <leafValues>-1.6773186 0.64433414 -0.28610677 -2.2709749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.027855456 0 -1 171 -0.0014814122 -2 -3 172 0.0338438</internalNodes>
      <leafValues>0.08174077 -1.0265491 0.8028089 -1.4170719</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 0.00069238973 0 -1 174 0.003050093 -2 -3 175 -0.047125123</internalNodes>
      <leafValues>-1.3485883 -0.07249325 -1.3541746 0.38375154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.049689658 0 -1 177 -0.0067115515 -2 -3 178 -0.0024500703</internalNodes>
      <leafValues>-0.51829463 0.4489016 -2.6709979 -0.78179944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.01898733 0 -1 180 -0.027828809 -2 -3 181 -0.0021443982</internalNodes>
      <leafValues>1.2305145 -0.34147912 0.35060978 -0.56572473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.01145369 0 -1 183 0.002007056 -2 -3 184 -0.0162463</internalNodes>
      <leafValues>-0.49230784 0.4162498 -1.4680685 2.502193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.19865216 0 -1 186 0.003957453 -2 -3 187 0.00038862336</internalNodes>
      <leafValues>-1.6299679 0.87412196 -0.3402398 0.4983174</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-3.0448475</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 188 -0.004360731 0 -1 189 0.0017854475 -2 -3 190 -0.0056566307</internalNodes>
      <leafValues>-0.6758621 1.2265512 0.3882784 -1.0405406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0867731 0 -1 192 0.0033591695 -2 -3 193 0.002606203</internalNodes>
      <leafValues>0.98679614 -1.3122889 -1.2866414 0.15581204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0024748105 0 -1 195 0.004085483 -2 -3 196 0.10062776</internalNodes>
      <leafValues>-0.25401595 0.8947451 -1.1439661 0.9014296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.17780626 0 -1 198 -0.046532154 -2 -3 199 -0.0059117926</internalNodes>
      <leafValues>0.5321264 -1.9202108 0.8436328 -0.255152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.00012332926 0 -1 201 -0.037151918 -2 -3 202 -0.0006230552</internalNodes>
      <leafValues>0.57052916 -1.976494 0.07968064 -1.2876585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0036839838 0 -1 204 0.00031259845 -2 -3 205 0.0024458007</internalNodes>
      <leafValues>-0.6687758 0.78159374 -0.93692434 0.20182931</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.004598783 0 -1 207 -0.05108165 -2 -3 208 0.00040860707</internalNodes>
      <leafValues>6.412495 -2.0841491 0.34305254 -0.89606595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.009582497 0 -1 210 -0.031944264 -2 -3 211 -0.028890155</internalNodes>
      <leafValues>0.3519923 -0.65048224 -1.7069738 1.3197036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 25 -0.0018028929 0 -1 212 -0.06926632 -2 -3 213 -0.0018116533</internalNodes>
      <leafValues>-4.77668 0.5908832 -0.0996147 -1.3398194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.0002462651 0 -1 215 0.03440765 -2 -3 216 -0.15844801</internalNodes>
      <leafValues>-0.8761002 0.1776813 -1.2585088 0.5836618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.009827295 0 -1 218 -0.024403261 -2 -3 219 -0.0015347586</internalNodes>
      <leafValues>0.25011763 -1.2489592 0.6620478 -0.5079736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.004929024 0 -1 221 -0.0027386383 -2 -3 222 0.002272</internalNodes>
      <leafValues>-0.079026125 -1.3640891 0.34472546 -1.7301799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 0.0062974845 0 -1 224 -0.10850549 -2 -3 225 -0.006511504</internalNodes>
      <leafValues>0.874223 -0.5350514 0.8297608 -0.7009501</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.003995646 0 -1 166 -0.030079117 -2 -3 227 0.016289309</internalNodes>
      <leafValues>-2.0686567 0.21532632 -1.1435202 -5.3421717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 -0.0053627426 0 -1 229 -0.07179277 -2 -3 230 0.022873702</internalNodes>
      <leafValues>0.32708466 -1.5581192 -0.22471683 0.57515025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 0.0005064573 0 -1 232 0.032282025 -2 -3 233 0.021704499</internalNodes>
      <leafValues>-0.5353018 0.7807344 0.57267046 -0.82441777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 234 0.0024716496 0 -1 235 -0.0004101555 -2 -3 236 -0.00328001</internalNodes>
      <leafValues>0.3386972 -0.6196389 1.1649226 -0.15425847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 237 -0.028247649 0 -1 238 -0.05752024 -2 -3 239 -0.0011878561</internalNodes>
      <leafValues>-5.621283 -1.068394 -0.9315019 0.26217964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 240 -0.0037817748 0 -1 241 0.042163774 -2 -3 242 0.04362058</internalNodes>
      <leafValues>-1.5144618 0.753333 0.1501522 -1.2847755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 -0.0093192 0 -1 244 -0.008133993 -2 -3 245 0.034900486</internalNodes>
      <leafValues>-1.1651058 0.9892188 -0.068136476 -1.5332118</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-2.7239125</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 2 0.0031802151 0 -1 246 0.0033338051 -2 -3 247 -0.024381816</internalNodes>
      <leafValues>-0.37142858 1.1978097 -1.5342466 -0.103286386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.059354957 0 -1 249 -0.00029106147 -2 -3 250 0.011454023</internalNodes>
      <leafValues>0.9458048 -0.3145255 -0.9388406 0.66491705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0439324 0 -1 252 -0.001220451 -2 -3 253 -0.00230488</internalNodes>
      <leafValues>0.05155028 -1.527005 0.93650323 -0.7607676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.00073930353 0 -1 255 0.0005528109 -2 -3 256 -0.00045972044</internalNodes>
      <leafValues>-1.3290097 0.014402383 0.66005385 -0.8394031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.00431654 0 -1 258 -0.18421373 -2 -3 259 0.0010921838</internalNodes>
      <leafValues>-7.1231656 -2.1835368 0.24855958 -1.5025806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.00019161523 0 -1 261 0.0039803637 -2 -3 262 0.044111274</internalNodes>
      <leafValues>-1.0745744 0.101143435 0.67733115 -1.0844626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.0059535927 0 -1 112 0.0039761094 -2 -3 264 -0.0038330655</internalNodes>
      <leafValues>-0.4353882 0.7014948 0.041559983 -1.1470314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.072398216 0 -1 266 -0.0044889273 -2 -3 267 0.007129033</internalNodes>
      <leafValues>0.5004531 -2.2973452 -0.52919275 0.4705431</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.00015947552 0 -1 234 0.0014008873 -2 -3 269 -0.026660465</internalNodes>
      <leafValues>-0.82623506 0.27596208 -1.0545758 0.59218127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 270 -0.008480874 0 -1 271 -0.00055619766 -2 -3 272 -0.0022068294</internalNodes>
      <leafValues>-0.9698561 0.61133826 0.31771144 -0.93819857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 -0.0035688467 0 -1 274 -0.005942436 -2 -3 275 0.00041491582</internalNodes>
      <leafValues>0.98109204 -0.085028596 -0.96754146 0.17258608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 -0.0047934186 0 -1 277 0.011152713 -2 -3 278 0.00077541557</internalNodes>
      <leafValues>-1.1808592 0.3230176 0.351879 -1.0204341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 0.0026135377 0 -1 280 0.00040425506 -2 -3 281 0.008433312</internalNodes>
      <leafValues>-0.6406866 0.45878693 0.7145116 -0.9667308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 -0.10861143 0 -1 283 0.0007238202 -2 -3 284 0.05127462</internalNodes>
      <leafValues>-0.44726738 0.39088884 -1.1497425 -6.615826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 0.02538567 0 -1 286 0.06338443 -2 -3 287 -0.0887063</internalNodes>
      <leafValues>-0.026842108 1.115253 -5.769478 -1.1055874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 288 -0.044020824 0 -1 289 0.0032939739 -2 -3 290 0.020528127</internalNodes>
      <leafValues>-0.46543556 0.92200416 -0.47138354 0.5108885</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-2.7930264</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 291 -0.0016236492 0 -1 292 -0.04098504 -2 -3 293 -0.004540029</internalNodes>
      <leafValues>1.3362293 -0.033707865 0.47204968 -1.0258303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 0.008642976 0 -1 18 -0.0031621112 -2 -3 295 -0.0009481535</internalNodes>
      <leafValues>0.49740678 -1.142876 0.8251377 -0.5344739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.045759335 0 -1 297 -0.0045024483 -2 -3 298 -0.047925904</internalNodes>
      <leafValues>-0.45349962 -2.1710253 -1.8531507 0.41876492</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.00019655735 0 -1 300 0.010874236 -2 -3 301 0.022854602</internalNodes>
      <leafValues>-0.96656996 0.47663397 0.6222567 -1.0197581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.0021146815 0 -1 303 -0.0017474291 -2 -3 304 0.012457035</internalNodes>
      <leafValues>-0.0085825855 -1.3127235 0.65453035 -1.0730611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 -0.0009960576 0 -1 306 -0.003844294 -2 -3 307 -0.03489965</internalNodes>
      <leafValues>0.74506295 -1.6020389 0.6019601 -0.2862053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.010166322 0 -1 309 -0.0019712136 -2 -3 310 0.1292033</internalNodes>
      <leafValues>-1.1999602 0.24755806 -1.6608539 -5.8350825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 -0.002571734 0 -1 312 0.019284353 -2 -3 313 -0.0009708634</internalNodes>
      <leafValues>0.54602885 -1.6396059 0.052071754 -1.2507924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0027020015 0 -1 315 0.046627615 -2 -3 316 -0.0283215</internalNodes>
      <leafValues>-1.6529782 -6.5919213 -1.3192716 0.20802227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.019988198 0 -1 318 -0.020184694 -2 -3 319 -0.014743807</internalNodes>
      <leafValues>1.1665019 -0.63886243 0.7030727 -0.28142315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.1271262 0 -1 321 0.037445433 -2 -3 322 0.038498543</internalNodes>
      <leafValues>-1.6257333 2.3105736 0.2653538 -1.0913173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0066122385 0 -1 324 -0.0066144075 -2 -3 325 -0.0067111533</internalNodes>
      <leafValues>0.28005806 -0.57993525 -0.870407 1.1431307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.0005550416 0 -1 327 0.0038802857 -2 -3 328 0.0058568297</internalNodes>
      <leafValues>0.6729018 -0.76777947 -0.6190093 0.6435208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.00073124946 0 -1 330 -0.0005391751 -2 -3 331 -0.00030278298</internalNodes>
      <leafValues>0.16041958 -1.3500754 0.5750139 -0.18503647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.015707582 0 -1 333 0.0015120057 -2 -3 334 2.593438e-05</internalNodes>
      <leafValues>-0.14932296 -1.6731529 -0.45095342 0.7971599</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 -0.005556907 0 -1 336 -0.14190757 -2 -3 337 -0.0019115976</internalNodes>
      <leafValues>-9.477001 -1.2171968 -1.3591275 0.21746944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.00070700573 0 -1 339 -0.0029148906 -2 -3 340 0.00096447894</internalNodes>
      <leafValues>0.14822339 -0.9283031 0.020427177 0.96799994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.0004711674 0 -1 162 -0.0059766173 -2 -3 342 0.0054781353</internalNodes>
      <leafValues>0.94638246 -0.03427584 -0.6742017 -6.0475297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 -0.00021812398 0 -1 344 0.024917178 -2 -3 345 -0.006810258</internalNodes>
      <leafValues>0.4312926 -0.91805816 0.17496827 -0.78454685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.00029564963 0 -1 347 0.0005605237 -2 -3 348 0.0026821159</internalNodes>
      <leafValues>-0.5508097 0.3302305 0.5434249 -1.1730309</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>22</maxWeakCount>
    <stageThreshold>-2.8016634</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 349 0.005513284 0 -1 18 0.0012041535 -2 -3 350 -0.0072680535</internalNodes>
      <leafValues>-0.8789809 0.6388889 1.1951771 -0.5497076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0007565284 0 -1 352 0.0010805205 -2 -3 353 -0.08379111</internalNodes>
      <leafValues>-1.1324006 0.47279418 -2.36692 0.67940694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 -0.0027834147 0 -1 355 -0.006316331 -2 -3 356 0.007849234</internalNodes>
      <leafValues>-0.6503213 0.67722964 -0.38287485 -1.993945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.059085697 0 -1 358 0.0026600352 -2 -3 359 -0.041441806</internalNodes>
      <leafValues>-0.9640633 0.12252413 1.1801608 -2.276611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.030276626 0 -1 361 0.040984526 -2 -3 362 0.02385081</internalNodes>
      <leafValues>0.65606856 -1.9671367 -0.5870799 1.3889837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.00068550324 0 -1 363 -0.0063262973 -2 -3 364 -0.0041820323</internalNodes>
      <leafValues>-6.73975 -0.9999184 0.7816214 -0.15301254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 -0.0021643627 0 -1 365 -0.08013013 -2 -3 366 0.004776167</internalNodes>
      <leafValues>-1.1397122 0.40645385 -1.4138969 0.32627878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 -0.0055328608 0 -1 368 0.02240826 -2 -3 369 0.0058761127</internalNodes>
      <leafValues>0.6133836 -1.3463162 -0.8180444 0.36195755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 0.10008288 0 -1 371 0.01417855 -2 -3 372 0.040209927</internalNodes>
      <leafValues>-0.44607905 0.9796471 1.0327446 -0.20127667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.0008429751 0 -1 374 0.027283438 -2 -3 375 -0.012326563</internalNodes>
      <leafValues>-1.1689037 0.81625974 -0.40632614 0.49668735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 0.0038833339 0 -1 377 0.003305669 -2 -3 378 -0.011838438</internalNodes>
      <leafValues>-0.70898443 0.21685192 -2.1119595 0.6121928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.005525185 0 -1 380 -0.003761084 -2 -3 381 0.004966609</internalNodes>
      <leafValues>0.5933979 -0.2167907 -1.2755079 -3.3821895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.005103868 0 -1 383 0.005766014 -2 -3 384 -0.014572505</internalNodes>
      <leafValues>-0.55768013 0.5295174 -1.3341562 0.61265045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.002683482 0 -1 385 -0.011514031 -2 -3 386 -0.0011309427</internalNodes>
      <leafValues>-1.0890104 0.9770423 0.18915987 -0.81044424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 0.0030048713 0 -1 388 0.018601287 -2 -3 389 0.03420631</internalNodes>
      <leafValues>0.19385853 -1.127319 -1.6878177 -7.2679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.00506307 0 -1 391 0.17085874 -2 -3 392 0.12822324</internalNodes>
      <leafValues>-1.4197212 -5.284478 0.1098862 -2.2046468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 0.039615676 0 -1 394 -0.013499364 -2 -3 395 -0.025044974</internalNodes>
      <leafValues>0.19210424 -0.48507336 1.639739 -0.84339535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.0001658869 0 -1 397 0.00015920497 -2 -3 82 -0.002932157</internalNodes>
      <leafValues>-1.0979674 0.09077796 0.4044937 -0.45291004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.010531391 0 -1 399 -0.063939005 -2 -3 400 0.00535309</internalNodes>
      <leafValues>-1.3142042 0.16348213 -1.4632872 0.089228965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.0035757013 0 -1 402 -0.013644714 -2 -3 403 -0.0127152</internalNodes>
      <leafValues>0.090323165 -0.762753 -0.72967935 0.8900302</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.0008413105 0 -1 405 0.0004204341 -2 -3 406 0.0050773197</internalNodes>
      <leafValues>-0.661012 0.28462607 0.606232 -0.70390314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.0072469795 0 -1 408 0.3845633 -2 -3 409 -0.0018361942</internalNodes>
      <leafValues>-1.045116 -10.0 0.5071927 -0.16206767</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>15</maxWeakCount>
    <stageThreshold>-2.1250277</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 193 0.0031919163 0 -1 410 0.00089149666 -2 -3 411 0.0076114717</internalNodes>
      <leafValues>-0.49808428 0.86187845 0.16783217 1.3978494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 412 0.07596873 0 -1 413 -0.057715453 -2 -3 414 0.003293272</internalNodes>
      <leafValues>0.58138335 -0.74437755 -0.21743046 1.1315924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0066039036 0 -1 416 -0.0112174675 -2 -3 417 0.0077965227</internalNodes>
      <leafValues>-2.2262564 0.820477 -0.7006188 0.4552042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 -0.005922072 0 -1 419 0.00018851896 -2 -3 420 0.00043907092</internalNodes>
      <leafValues>-0.124333605 0.84660226 -1.7127907 -0.20420702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 -0.008432804 0 -1 422 0.1629888 -2 -3 423 -0.00884177</internalNodes>
      <leafValues>-2.1381314 -7.7448487 0.38120353 -0.5817978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.012544652 0 -1 425 -0.045758713 -2 -3 262 -0.031824753</internalNodes>
      <leafValues>-9.477477 -1.8932805 -1.3618481 0.21400002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.00096090825 0 -1 427 -0.012170345 -2 -3 428 0.007882144</internalNodes>
      <leafValues>0.39584824 -2.4822588 -1.6348062 -0.182885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.0015141576 0 -1 430 -0.019009031 -2 -3 431 -0.027001472</internalNodes>
      <leafValues>-0.83990544 0.5549723 0.2950389 -1.0095809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.037124135 0 -1 433 -0.02247876 -2 -3 434 0.0011495558</internalNodes>
      <leafValues>0.20447302 -1.1518769 0.4238785 -1.2098048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 0.0037166658 0 -1 436 -0.05251169 -2 -3 437 0.09600745</internalNodes>
      <leafValues>-0.9514417 0.27943724 -0.99759203 -4.8911333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 -0.012847483 0 -1 439 0.06697804 -2 -3 440 0.0020596008</internalNodes>
      <leafValues>1.51854 -0.61956674 -0.007232503 -1.4450274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.002213134 0 -1 442 0.0016199035 -2 -3 443 0.09647089</internalNodes>
      <leafValues>-0.59658074 0.7389486 0.63218015 -1.1393455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.0054697106 0 -1 445 -0.0019454878 -2 -3 446 -0.07342923</internalNodes>
      <leafValues>1.0461936 -0.5230765 -1.3872938 -0.012293926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 -0.0024762629 0 -1 448 0.0052148215 -2 -3 449 0.0049748747</internalNodes>
      <leafValues>-1.8299426 0.76541626 -0.29011133 0.4105203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.018846951 0 -1 451 -0.018748805 -2 -3 452 -0.009237181</internalNodes>
      <leafValues>-0.46160147 1.3989571 0.7751967 -0.30502692</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>15</maxWeakCount>
    <stageThreshold>-1.8258557</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 453 -0.0541534 0 -1 454 0.015156506 -2 -3 455 -0.0074481284</internalNodes>
      <leafValues>-0.5964912 1.237756 0.6666667 -0.43362832</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 0.00069018046 0 -1 457 -0.003912871 -2 -3 458 0.00021414025</internalNodes>
      <leafValues>0.34494975 -0.9768586 -0.31384075 0.9567491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 0.003768771 0 -1 460 0.002836211 -2 -3 461 0.0040276702</internalNodes>
      <leafValues>-0.28164753 0.66288084 -0.56295836 -2.5572305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 -0.0033475508 0 -1 463 0.009194847 -2 -3 464 0.007014529</internalNodes>
      <leafValues>-0.42069215 0.8396622 -1.0249263 0.08783754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 -0.0007804479 0 -1 465 -0.015620774 -2 -3 466 0.009982957</internalNodes>
      <leafValues>1.869608 -1.371859 0.32602927 -1.8051324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0007599639 0 -1 237 -0.013959795 -2 -3 467 -0.018938161</internalNodes>
      <leafValues>-0.81732184 0.34284002 0.91126555 -1.6728514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 40 0.0026776008 0 -1 468 -0.22427917 -2 -3 469 -0.019774504</internalNodes>
      <leafValues>-0.9657012 0.088006444 0.61029935 -1.8747543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.010731449 0 -1 471 -0.05291885 -2 -3 472 0.03284044</internalNodes>
      <leafValues>-1.7424097 0.16236176 -2.5623763 1.4389343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 -0.004401504 0 -1 474 0.0025257086 -2 -3 475 -0.03964802</internalNodes>
      <leafValues>0.8260926 -3.540761 0.2537323 -0.5757175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 0.027289433 0 -1 477 -0.00027178944 -2 -3 478 0.034257032</internalNodes>
      <leafValues>0.0038501495 -1.1896102 0.6906387 -0.29919907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 -0.07952468 0 -1 480 -0.0055800974 -2 -3 481 -0.0057877307</internalNodes>
      <leafValues>-6.095026 -1.1765963 -1.3502036 0.19031982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 0.036694042 0 -1 483 0.008422465 -2 -3 484 -0.011417775</internalNodes>
      <leafValues>-0.7363757 0.15257293 1.479198 -0.11845889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 0.03484998 0 -1 486 0.0026038345 -2 -3 487 -0.0042799944</internalNodes>
      <leafValues>-0.04801832 0.94815075 0.56471634 -1.6844002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.007883365 0 -1 489 0.00037278113 -2 -3 490 -0.0030307784</internalNodes>
      <leafValues>-0.16502917 0.6025025 -3.7284486 -0.96372783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 0.008220009 0 -1 278 0.0005979774 -2 -3 492 -0.09233457</internalNodes>
      <leafValues>0.23853815 -0.8029769 -7.073587 -1.3805968</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>18</maxWeakCount>
    <stageThreshold>-2.3540356</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 493 -0.0034129014 0 -1 494 0.0005253495 -2 -3 444 -0.006095079</internalNodes>
      <leafValues>0.26717559 1.3267326 0.8156425 -0.5839793</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 -0.00530962 0 -1 496 0.0023133827 -2 -3 497 0.009746198</internalNodes>
      <leafValues>-0.43702006 0.76316106 -1.2199061 0.26015693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 -0.0036068093 0 -1 128 0.007449152 -2 -3 499 -0.048065096</internalNodes>
      <leafValues>-2.8167002 0.3668042 0.7510595 -0.17985864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0007252351 0 -1 486 0.0010725097 -2 -3 501 0.00066242716</internalNodes>
      <leafValues>-0.9974623 0.25730735 0.61176676 -0.9232913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 -0.00036176725 0 -1 503 -0.0043054014 -2 -3 504 -0.0024249344</internalNodes>
      <leafValues>-0.701592 0.53254676 0.55707836 -0.9609777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.046383172 0 -1 506 0.03132938 -2 -3 507 0.0012793976</internalNodes>
      <leafValues>0.54694206 -0.933524 -1.3807203 -0.05482989</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 -0.1390372 0 -1 509 -0.0059308326 -2 -3 510 -0.0039552194</internalNodes>
      <leafValues>0.9972745 -1.995641 -1.7722281 0.22363639</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.03816713 0 -1 512 -0.094296604 -2 -3 513 0.13465074</internalNodes>
      <leafValues>-10.0 -1.5803742 0.14295535 -2.3206358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0020374884 0 -1 515 0.004667009 -2 -3 516 -0.0017167403</internalNodes>
      <leafValues>-1.0321974 0.0647039 0.8437705 -0.19262609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.0062577343 0 -1 518 0.0031692465 -2 -3 519 -0.011096142</internalNodes>
      <leafValues>-0.31817397 0.47192314 -7.583383 -1.723244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 -0.00012176273 0 -1 521 -0.08214146 -2 -3 522 0.005275978</internalNodes>
      <leafValues>-1.1084973 0.43340513 -0.7148767 0.847795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 523 0.03058735 0 -1 524 0.0013175028 -2 -3 525 0.01910156</internalNodes>
      <leafValues>0.15883727 -1.1329159 -1.747618 -6.064651</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 0.01897596 0 -1 527 -0.00029847946 -2 -3 528 -0.022171732</internalNodes>
      <leafValues>0.26239142 -0.4398828 -1.7602309 1.0966657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 -0.012439928 0 -1 530 -0.0060876934 -2 -3 531 0.022012677</internalNodes>
      <leafValues>-5.672468 -1.2098118 0.24613576 -0.76655847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 0.005018485 0 -1 533 0.0006236243 -2 -3 534 0.024848515</internalNodes>
      <leafValues>-0.4981569 0.38545328 0.895678 -0.8031693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 -0.00029553275 0 -1 536 -0.0054436335 -2 -3 537 0.00982964</internalNodes>
      <leafValues>0.60724336 -0.36418235 -0.68188226 0.39949986</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 0.018359486 0 -1 539 0.01779991 -2 -3 540 -0.07138154</internalNodes>
      <leafValues>0.21912377 -1.5417433 -1.2897162 1.1086367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 541 -0.0010950384 0 -1 542 -0.011164361 -2 -3 543 0.0008141887</internalNodes>
      <leafValues>0.5971723 -1.7245026 -0.5895579 0.37014312</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-2.1787121</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 544 -0.004768764 0 -1 192 -0.00031548075 -2 -3 545 -8.651003e-05</internalNodes>
      <leafValues>1.1838006 -0.12612613 0.28277636 -0.98536587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.0016707433 0 -1 547 -0.07077047 -2 -3 548 0.005298213</internalNodes>
      <leafValues>0.034067605 -2.4007912 -0.46736526 0.50572526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 0.00079913036 0 -1 139 0.04275889 -2 -3 549 0.09743658</internalNodes>
      <leafValues>0.29493463 -1.83502 -2.0809524 0.33153278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 0.00064846757 0 -1 551 -0.002074623 -2 -3 552 0.023801856</internalNodes>
      <leafValues>0.14524963 -0.86592454 0.705706 -2.9308298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 0.008957978 0 -1 554 0.003964597 -2 -3 555 0.017501779</internalNodes>
      <leafValues>-0.77940506 0.25606948 0.7193664 -1.3190284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.019095879 0 -1 557 -0.0129928235 -2 -3 558 -0.013782239</internalNodes>
      <leafValues>-1.0577583 -0.00795426 -2.1345644 0.74184453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 559 -0.032731943 0 -1 560 -0.08472307 -2 -3 561 -0.001967501</internalNodes>
      <leafValues>-1.1425723 -8.539462 -1.7833124 0.23314807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 -4.8423273e-05 0 -1 563 -0.03318333 -2 -3 87 -0.002951427</internalNodes>
      <leafValues>-1.36774 0.483412 0.42776144 -0.95127314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 -0.008721856 0 -1 565 0.028238036 -2 -3 566 -0.001893719</internalNodes>
      <leafValues>-1.6857417 2.9078796 -1.8495542 0.20393847</leafValues>
     </_>
     <_>
      <internalNodes>0 1 567 -0.084016964 -1 -2 568 -0.0016065489</internalNodes>
      <leafValues>-9.120232 -1.6451285 0.08433387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.0017622598 0 -1 570 -0.008039162 -2 -3 571 0.0022031246</internalNodes>
      <leafValues>-0.59896624 0.71879584 -0.65146434 0.39482683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.010916286 0 -1 573 0.018598942 -2 -3 574 0.009454058</internalNodes>
      <leafValues>0.8554399 -1.2170595 -0.52810425 0.32276988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.010075543 0 -1 576 -0.0027107524 -2 -3 577 0.0038733552</internalNodes>
      <leafValues>-0.72626835 0.37648967 -2.0700724 -0.30839446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.032930046 0 -1 579 -0.076045506 -2 -3 580 -0.093333595</internalNodes>
      <leafValues>5.944857 1.160651 -1.6187342 -0.019470066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 234 0.0028203914 0 -1 581 -0.010742271 -2 -3 582 -0.0027580133</internalNodes>
      <leafValues>-1.0473015 0.023682743 -1.2415159 0.90919244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 583 -0.058024026 0 -1 584 -0.010692148 -2 -3 585 -0.013544293</internalNodes>
      <leafValues>1.158551 -1.7438055 -2.0972252 0.15576257</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>15</maxWeakCount>
    <stageThreshold>-1.6146736</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 586 0.00067979086 0 -1 587 -0.00024908502 -2 -3 193 0.0031949733</internalNodes>
      <leafValues>0.3022508 -1.0091743 0.33116883 1.3842932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 0.03369186 0 -1 589 0.0028171833 -2 -3 226 -0.0037304242</internalNodes>
      <leafValues>-0.85838425 0.2929488 -2.5214887 0.73078865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 -0.0017047932 0 -1 591 0.01976304 -2 -3 592 -0.009084323</internalNodes>
      <leafValues>0.5160296 -1.1203495 0.1499997 -1.2171081</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.042428758 0 -1 593 -0.00300632 -2 -3 594 0.0033297888</internalNodes>
      <leafValues>0.22614715 -2.375678 0.24076782 -1.6389631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.0015789144 0 -1 596 -0.0019370965 -2 -3 597 0.011113322</internalNodes>
      <leafValues>-1.8153306 0.46077812 -0.90024585 0.5113582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.00052352494 0 -1 599 -0.00030598306 -2 -3 600 -0.006444983</internalNodes>
      <leafValues>-0.14399832 -1.3883696 -1.6789169 0.4762604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.06324277 0 -1 602 0.013293216 -2 -3 603 -0.017796233</internalNodes>
      <leafValues>-1.8166279 2.4362214 0.20155999 -2.0000885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.014735708 0 -1 605 0.00035633045 -2 -3 606 0.0017950889</internalNodes>
      <leafValues>-0.78910375 0.17369877 0.5769389 -0.7705959</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 -0.0026024026 0 -1 608 -0.0014474138 -2 -3 609 0.08058747</internalNodes>
      <leafValues>0.40309393 -2.4475698 0.18275405 -1.7938194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.061516687 0 -1 611 -0.009827744 -2 -3 612 0.00033594758</internalNodes>
      <leafValues>-1.2703269 -7.117375 -0.28715077 0.48581776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 -0.0032646102 0 -1 614 -0.012195675 -2 -3 615 0.00117406</internalNodes>
      <leafValues>0.9800686 -1.8693221 -0.18827407 0.52548736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.009238269 0 -1 617 -0.0051765796 -2 -3 618 0.011906294</internalNodes>
      <leafValues>-5.254326 -1.8038516 0.16304106 -0.96606165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 -0.0010763698 0 -1 620 0.00045489156 -2 -3 621 -0.30140448</internalNodes>
      <leafValues>0.3338756 -0.58417314 -1.2880133 0.27792764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.021609105 0 -1 623 -0.022942659 -2 -3 624 0.019963622</internalNodes>
      <leafValues>0.20930295 -0.6189471 1.0945433 -1.2360495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.013480691 0 -1 626 0.011795016 -2 -3 627 -6.342018e-05</internalNodes>
      <leafValues>0.8851381 9.637051 0.16912456 -0.5537803</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-1.6474261</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 628 -0.003306755 0 -1 629 -0.003307282 -2 -3 630 -0.00096385926</internalNodes>
      <leafValues>1.2966183 0.050314464 1.0212766 -0.52903223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.0008146786 0 -1 632 -0.011565251 -2 -3 239 -0.0019120558</internalNodes>
      <leafValues>-1.9631433 0.5228539 -2.828662 -0.51928616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0039065657 0 -1 633 0.02945349 -2 -3 634 0.016426671</internalNodes>
      <leafValues>0.6729936 -1.2825165 -0.30926934 -4.0816746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 0.0059739426 0 -1 636 -0.0035411771 -2 -3 637 0.0022449803</internalNodes>
      <leafValues>-0.35296252 -1.9290159 0.36987498 -1.8728813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 0.0069937175 0 -1 639 -0.008713418 -2 -3 640 -0.0014247487</internalNodes>
      <leafValues>-2.1001859 0.18950042 -0.20789903 -2.2131848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 -0.023625623 0 -1 642 -0.013155464 -2 -3 643 -0.06267211</internalNodes>
      <leafValues>3.2924435 -2.1049898 -1.7059468 0.15720038</leafValues>
     </_>
     <_>
      <internalNodes>0 1 644 -0.11716632 -1 -2 645 -0.0010288953</internalNodes>
      <leafValues>-8.522899 0.2973907 -0.49036798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.009040415 0 -1 647 -0.03305741 -2 -3 648 -0.44836086</internalNodes>
      <leafValues>-1.3524297 -0.105614975 -0.8743863 0.6121269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0010675504 0 -1 650 0.041005276 -2 -3 280 0.00035814667</internalNodes>
      <leafValues>0.550065 -1.7172166 -0.6781387 0.32861525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.00041046584 0 -1 652 -0.009059786 -2 -3 653 -0.0018628</internalNodes>
      <leafValues>-2.2628794 0.5193173 0.17210262 -0.82362616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 0.019411923 0 -1 655 0.003570503 -2 -3 656 0.057137668</internalNodes>
      <leafValues>-0.12752834 0.6698781 -1.3133761 3.0553117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0017011969 0 -1 657 0.022693738 -2 -3 431 0.044856712</internalNodes>
      <leafValues>-1.5816656 -7.561669 -0.08233204 0.79217494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0012049421 0 -1 658 0.00289361 -2 -3 659 0.07611257</internalNodes>
      <leafValues>-0.12845626 0.65498775 -1.7492512 2.024594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.0011358008 0 -1 661 -0.11511052 -2 -3 662 0.0052491724</internalNodes>
      <leafValues>-0.37119535 1.8055893 -0.22124769 0.8092218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0032251934 0 -1 663 0.00270844 -2 -3 664 -0.004760081</internalNodes>
      <leafValues>0.10482184 -0.7716342 1.3601251 -0.07344982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 -0.0025254022 0 -1 666 -0.09473917 -2 -3 667 -0.02406763</internalNodes>
      <leafValues>-1.1055351 0.29930076 -1.1027718 0.118602626</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>22</maxWeakCount>
    <stageThreshold>-1.4311855</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 668 -0.014094861 0 -1 326 -0.00023682827 -2 -3 669 -0.000297462</internalNodes>
      <leafValues>1.2708758 0.30638298 0.47619048 -0.7309237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 -0.0056498754 0 -1 671 0.032595873 -2 -3 672 -0.011952902</internalNodes>
      <leafValues>0.44454157 -2.0403156 -0.42027867 -2.0432937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 0.0016516378 0 -1 674 -0.0017674514 -2 -3 675 -0.056057498</internalNodes>
      <leafValues>-0.099488616 -1.2089478 -3.5097563 0.37714663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 0.005949619 0 -1 677 0.0015966857 -2 -3 678 -0.00045784417</internalNodes>
      <leafValues>-0.8278655 0.3610599 0.83799076 -0.4355303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0008546959 0 -1 680 -0.0066108373 -2 -3 681 -0.17814857</internalNodes>
      <leafValues>-3.326644 -0.89238405 -3.679864 0.25628716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 682 -0.0013454661 0 -1 683 -0.015054755 -2 -3 684 0.00030070395</internalNodes>
      <leafValues>-0.9868634 0.7247745 -0.6621505 0.38415664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 0.015869047 0 -1 686 0.0045847786 -2 -3 687 -0.00018535601</internalNodes>
      <leafValues>-0.33213377 -2.1974404 0.61686486 -0.4258332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 0.0010367231 0 -1 193 0.0018922621 -2 -3 688 -0.004222359</internalNodes>
      <leafValues>-0.42927274 0.43430892 0.95297235 -1.7472963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.005511119 0 -1 690 -0.07705067 -2 -3 691 0.00904724</internalNodes>
      <leafValues>-5.707459 -1.1885468 -0.21396287 0.5484213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 -0.0059758476 0 -1 693 -0.06865175 -2 -3 694 -0.0025230038</internalNodes>
      <leafValues>-8.4844475 -1.3411475 -1.6614544 0.18078493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.0010816676 0 -1 641 0.021728497 -2 -3 695 0.00040166653</internalNodes>
      <leafValues>0.7268686 -1.1215765 -0.44092527 0.57993543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 0.00025210285 0 -1 696 0.007974515 -2 -3 697 0.0036718654</internalNodes>
      <leafValues>-0.745463 0.7165221 0.3756435 -1.7342336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 0.032289937 0 -1 699 -0.10967748 -2 -3 700 0.062706985</internalNodes>
      <leafValues>-1.4249223 -0.004987744 0.98294604 6.5987773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 -0.07301308 0 -1 702 0.005714625 -2 -3 703 -0.008976305</internalNodes>
      <leafValues>-0.29110909 -1.7441884 0.28503832 -1.415161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.047415912 0 -1 705 -0.0014159321 -2 -3 706 -0.0030280598</internalNodes>
      <leafValues>1.1354109 -0.9544569 0.39947057 -0.4850705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.071732424 0 -1 708 -0.0203005 -2 -3 709 0.0013804095</internalNodes>
      <leafValues>-0.62214655 0.15819283 1.0414 4.633004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.011714052 0 -1 710 0.025913555 -2 -3 711 -0.0062856614</internalNodes>
      <leafValues>-1.6446836 0.4438723 0.43243822 -0.21314572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.012598822 0 -1 713 -0.038619585 -2 -3 714 -0.003178747</internalNodes>
      <leafValues>-0.90425825 0.3126233 -0.18548249 -1.4953263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 -0.0007457833 0 -1 716 -0.010776406 -2 -3 717 0.005418404</internalNodes>
      <leafValues>-1.1189305 0.4635318 -0.654413 0.32538483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.0010909806 0 -1 719 0.0061922614 -2 -3 720 -0.00244053</internalNodes>
      <leafValues>0.4930089 -1.2081066 0.5997868 -0.52539057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 0.010549865 0 -1 722 -0.0063398173 -2 -3 723 0.011974899</internalNodes>
      <leafValues>0.32237604 -0.31330034 1.3295891 -1.1736557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 0.0023767941 0 -1 724 -0.004455204 -2 -3 725 0.0010873685</internalNodes>
      <leafValues>-1.3955647 -0.040007744 1.1034997 -0.1822888</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-3.6080058</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 726 0.0010027622 0 -1 727 -0.021894235 -2 -3 728 0.0055902284</internalNodes>
      <leafValues>0.7777778 -0.44619423 1.1184834 -0.05907173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 729 0.0031934422 0 -1 18 -0.0034561148 -2 -3 596 0.01013044</internalNodes>
      <leafValues>0.39957178 -0.7661902 0.7074964 -1.1899061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 -0.0044589927 0 -1 704 -0.056951635 -2 -3 731 -0.004158005</internalNodes>
      <leafValues>0.76010704 -2.095845 -2.101308 0.26343983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 732 0.0026666697 0 -1 733 0.005901837 -2 -3 734 -0.056552462</internalNodes>
      <leafValues>-1.1232265 0.112660475 0.50499874 -3.3085134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 735 0.09743025 0 -1 736 -0.0024321966 -2 -3 737 -0.010893397</internalNodes>
      <leafValues>-1.6685593 0.2191173 -0.4506526 -2.9227493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 -6.464381e-05 0 -1 739 0.0007962978 -2 -3 740 0.015180395</internalNodes>
      <leafValues>-0.6169781 0.5699539 -0.965394 0.3269256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 -0.042435527 0 -1 742 -0.011447661 -2 -3 743 0.004764637</internalNodes>
      <leafValues>1.2110116 -1.3474189 0.25134134 -2.0003111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 0.010092656 0 -1 745 -0.003007334 -2 -3 746 -0.026890703</internalNodes>
      <leafValues>0.3856016 -0.6078459 0.9581797 -1.7435998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 747 -0.012554854 0 -1 748 0.010535354 -2 -3 434 0.0012255525</internalNodes>
      <leafValues>-2.3586078 0.59512323 0.21808279 -1.3546655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 749 -0.002463655 0 -1 29 0.0041942284 -2 -3 750 -0.005419217</internalNodes>
      <leafValues>-0.31517044 0.48401317 -1.012276 0.5284725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -0.0010344982 0 -1 752 -0.01911478 -2 -3 753 0.00018495512</internalNodes>
      <leafValues>1.1026698 -0.9902987 -0.29823852 0.46857944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.003452327 0 -1 755 0.011258807 -2 -3 756 0.0003580465</internalNodes>
      <leafValues>1.0023412 -1.4685934 -0.40550134 0.4176284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 0.0011890648 0 -1 758 0.014046697 -2 -3 759 0.008378313</internalNodes>
      <leafValues>0.21768683 -1.5580763 -1.5825981 -0.14042386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.01051624 0 -1 760 -0.0035315205 -2 -3 761 -0.018234704</internalNodes>
      <leafValues>0.39877856 -0.3551454 1.6437755 -0.74659175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.083810985 0 -1 763 -0.0048188837 -2 -3 764 0.005735866</internalNodes>
      <leafValues>-6.067353 -1.1364119 0.1861856 -1.340084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 -0.06640643 0 -1 766 0.01146246 -2 -3 767 -0.0475426</internalNodes>
      <leafValues>-1.2841429 -9.435735 0.32959998 -0.36157802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.012814214 0 -1 769 0.0026460225 -2 -3 770 -0.011680064</internalNodes>
      <leafValues>0.7256678 -1.6276454 -0.8957518 0.053145524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 -0.17014126 0 -1 772 -0.032253355 -2 -3 773 -0.017254345</internalNodes>
      <leafValues>-7.526189 -1.300912 -6.898625 0.08969435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.030507645 0 -1 775 0.029161852 -2 -3 776 0.0017457693</internalNodes>
      <leafValues>0.074683815 -1.0340323 1.6910632 -2.3137968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 0.003775544 0 -1 254 5.5439436e-05 -2 -3 778 -0.030249417</internalNodes>
      <leafValues>-0.42959374 0.302849 -3.093638 -0.5359336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 779 0.026634343 0 -1 780 -0.0048843957 -2 -3 781 -0.033317693</internalNodes>
      <leafValues>0.54756975 -0.24252093 7.4909906 0.8204499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 -4.8359398e-05 0 -1 782 -0.03405316 -2 -3 783 -0.043913186</internalNodes>
      <leafValues>-1.0830379 0.3129501 -0.81705964 0.25793123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 0.0021835119 0 -1 785 -0.0017040088 -2 -3 786 0.0047462946</internalNodes>
      <leafValues>0.23022363 -0.5703062 0.5471112 -0.7195211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 0.0018635902 0 -1 306 0.0078317635 -2 -3 788 -0.00611024</internalNodes>
      <leafValues>-0.32817948 1.0199947 -0.57289195 0.7086704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0066258544 0 -1 790 -0.007854443 -2 -3 791 0.023779228</internalNodes>
      <leafValues>-2.0816326 -0.12677483 0.58258134 -1.3608814</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>4 7 12 4 -1.0</_>
     <_>4 9 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 10 3 -1.0</_>
     <_>15 1 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 14 -1.0</_>
     <_>9 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 4 -1.0</_>
     <_>6 5 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 10 4 -1.0</_>
     <_>5 8 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 11 2 -1.0</_>
     <_>4 9 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 13 6 -1.0</_>
     <_>4 13 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 12 -1.0</_>
     <_>9 11 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 1 -1.0</_>
     <_>4 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 7 4 -1.0</_>
     <_>7 8 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 14 -1.0</_>
     <_>9 10 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 4 -1.0</_>
     <_>7 5 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 11 6 -1.0</_>
     <_>5 12 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 6 -1.0</_>
     <_>7 0 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 6 -1.0</_>
     <_>2 2 3 3 2.0</_>
     <_>5 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 12 -1.0</_>
     <_>9 11 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 15 -1.0</_>
     <_>17 2 3 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.0</_>
     <_>12 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 3 -1.0</_>
     <_>10 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 5 4 -1.0</_>
     <_>7 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 6 -1.0</_>
     <_>3 9 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 6 -1.0</_>
     <_>8 3 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 2 -1.0</_>
     <_>16 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 8 -1.0</_>
     <_>12 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 7 -1.0</_>
     <_>11 4 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 4 2 -1.0</_>
     <_>9 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 6 1 -1.0</_>
     <_>13 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 11 -1.0</_>
     <_>3 5 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 10 -1.0</_>
     <_>8 0 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>9 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 9 6 -1.0</_>
     <_>6 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 11 4 -1.0</_>
     <_>5 6 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 10 -1.0</_>
     <_>9 11 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 10 8 -1.0</_>
     <_>3 12 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 9 2 -1.0</_>
     <_>6 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 15 -1.0</_>
     <_>17 0 3 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 9 1 -1.0</_>
     <_>8 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 16 -1.0</_>
     <_>3 1 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 4 -1.0</_>
     <_>11 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 8 3 -1.0</_>
     <_>11 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 6 2 -1.0</_>
     <_>7 16 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 6 12 -1.0</_>
     <_>12 0 3 6 2.0</_>
     <_>15 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 10 10 -1.0</_>
     <_>6 15 10 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 6 -1.0</_>
     <_>6 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 11 -1.0</_>
     <_>18 1 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 14 -1.0</_>
     <_>6 9 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 4 -1.0</_>
     <_>13 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 5 -1.0</_>
     <_>3 2 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 8 -1.0</_>
     <_>4 1 2 4 2.0</_>
     <_>6 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 4 8 -1.0</_>
     <_>12 1 2 4 2.0</_>
     <_>14 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 8 1 -1.0</_>
     <_>14 18 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 7 2 -1.0</_>
     <_>7 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 3 1 -1.0</_>
     <_>15 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 9 -1.0</_>
     <_>2 1 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 15 3 -1.0</_>
     <_>4 11 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 1 2 -1.0</_>
     <_>7 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 11 2 -1.0</_>
     <_>6 1 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 4 -1.0</_>
     <_>9 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 8 8 -1.0</_>
     <_>3 13 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 4 -1.0</_>
     <_>12 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 4 4 -1.0</_>
     <_>11 15 2 2 2.0</_>
     <_>13 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 6 -1.0</_>
     <_>7 15 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 2 2 -1.0</_>
     <_>16 3 1 1 2.0</_>
     <_>17 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 5 10 -1.0</_>
     <_>8 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 12 -1.0</_>
     <_>4 4 5 6 2.0</_>
     <_>9 10 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 6 10 -1.0</_>
     <_>12 1 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 18 16 -1.0</_>
     <_>10 2 9 16 2.0</_>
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
     <_>16 10 4 10 -1.0</_>
     <_>16 10 2 5 2.0</_>
     <_>18 15 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 13 -1.0</_>
     <_>7 4 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 2 -1.0</_>
     <_>11 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 2 -1.0</_>
     <_>6 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 16 -1.0</_>
     <_>1 0 1 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 1 4 -1.0</_>
     <_>6 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 4 -1.0</_>
     <_>10 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 14 -1.0</_>
     <_>1 0 5 7 2.0</_>
     <_>6 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 6 -1.0</_>
     <_>1 2 4 3 2.0</_>
     <_>5 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 6 -1.0</_>
     <_>11 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 4 -1.0</_>
     <_>4 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 4 11 -1.0</_>
     <_>17 2 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 14 6 -1.0</_>
     <_>2 9 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 5 -1.0</_>
     <_>11 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 6 -1.0</_>
     <_>5 13 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 6 4 -1.0</_>
     <_>12 4 3 2 2.0</_>
     <_>15 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 4 -1.0</_>
     <_>3 13 2 2 2.0</_>
     <_>5 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 12 -1.0</_>
     <_>6 4 2 6 2.0</_>
     <_>8 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 9 -1.0</_>
     <_>11 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1.0</_>
     <_>10 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 12 -1.0</_>
     <_>4 4 6 6 2.0</_>
     <_>10 10 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 6 -1.0</_>
     <_>12 0 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 6 12 -1.0</_>
     <_>11 13 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 9 6 -1.0</_>
     <_>8 14 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 2 -1.0</_>
     <_>10 1 1 1 2.0</_>
     <_>11 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 2 -1.0</_>
     <_>5 1 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 6 -1.0</_>
     <_>9 12 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 12 -1.0</_>
     <_>5 11 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 3 2 -1.0</_>
     <_>9 17 3 1 2.0</_>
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
     <_>5 6 8 3 -1.0</_>
     <_>9 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 3 1 -1.0</_>
     <_>10 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 3 -1.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 4 -1.0</_>
     <_>5 2 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 14 -1.0</_>
     <_>3 3 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 3 -1.0</_>
     <_>7 1 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 12 2 -1.0</_>
     <_>3 9 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 1 -1.0</_>
     <_>12 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 5 -1.0</_>
     <_>16 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 2 2 -1.0</_>
     <_>12 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 11 6 -1.0</_>
     <_>3 12 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 2 -1.0</_>
     <_>4 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 8 2 -1.0</_>
     <_>9 12 4 1 2.0</_>
     <_>13 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 1 2 -1.0</_>
     <_>15 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 4 6 -1.0</_>
     <_>13 2 2 3 2.0</_>
     <_>15 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 6 -1.0</_>
     <_>17 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 6 -1.0</_>
     <_>12 2 4 3 2.0</_>
     <_>16 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 5 8 -1.0</_>
     <_>8 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 5 -1.0</_>
     <_>8 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 4 -1.0</_>
     <_>2 0 9 2 2.0</_>
     <_>11 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 8 -1.0</_>
     <_>9 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.0</_>
     <_>9 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 2 10 -1.0</_>
     <_>16 9 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 6 -1.0</_>
     <_>4 13 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 1 6 -1.0</_>
     <_>12 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 7 6 -1.0</_>
     <_>9 12 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 2 -1.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 2 -1.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 1 2 -1.0</_>
     <_>11 16 1 1 2.0</_>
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
     <_>4 7 5 2 -1.0</_>
     <_>4 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 4 -1.0</_>
     <_>5 7 4 2 2.0</_>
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
     <_>11 11 4 3 -1.0</_>
     <_>13 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 8 -1.0</_>
     <_>12 8 1 4 2.0</_>
     <_>13 12 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 6 4 -1.0</_>
     <_>13 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 6 2 -1.0</_>
     <_>2 17 3 1 2.0</_>
     <_>5 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 8 6 -1.0</_>
     <_>9 9 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 4 2 -1.0</_>
     <_>3 19 4 1 2.0</_>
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
     <_>5 14 2 1 -1.0</_>
     <_>6 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 5 12 -1.0</_>
     <_>9 11 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 2 -1.0</_>
     <_>4 10 3 1 2.0</_>
     <_>7 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>7 0 1 1 2.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 6 3 -1.0</_>
     <_>15 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 4 12 -1.0</_>
     <_>18 7 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 4 2 -1.0</_>
     <_>17 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 12 2 -1.0</_>
     <_>8 8 6 1 2.0</_>
     <_>14 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 2 -1.0</_>
     <_>4 6 12 1 2.0</_>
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
     <_>7 18 7 2 -1.0</_>
     <_>7 19 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 2 -1.0</_>
     <_>5 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 6 -1.0</_>
     <_>6 7 2 3 2.0</_>
     <_>8 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 9 -1.0</_>
     <_>12 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 6 8 -1.0</_>
     <_>12 1 3 4 2.0</_>
     <_>15 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 4 2 -1.0</_>
     <_>4 15 2 1 2.0</_>
     <_>6 16 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 9 -1.0</_>
     <_>17 3 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 2 3 -1.0</_>
     <_>8 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>3 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 10 4 -1.0</_>
     <_>5 10 5 2 2.0</_>
     <_>10 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 6 -1.0</_>
     <_>13 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 15 4 -1.0</_>
     <_>2 13 15 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 5 -1.0</_>
     <_>9 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 6 4 -1.0</_>
     <_>4 15 3 2 2.0</_>
     <_>7 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 5 -1.0</_>
     <_>10 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 4 -1.0</_>
     <_>10 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 5 2 -1.0</_>
     <_>1 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.0</_>
     <_>2 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 4 4 -1.0</_>
     <_>4 13 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 9 2 -1.0</_>
     <_>6 5 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 10 -1.0</_>
     <_>9 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 6 -1.0</_>
     <_>8 12 1 3 2.0</_>
     <_>9 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 9 -1.0</_>
     <_>2 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 4 4 -1.0</_>
     <_>13 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 10 -1.0</_>
     <_>5 5 4 5 2.0</_>
     <_>9 10 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 2 -1.0</_>
     <_>10 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 6 4 -1.0</_>
     <_>13 16 3 2 2.0</_>
     <_>16 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 6 6 -1.0</_>
     <_>14 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 12 -1.0</_>
     <_>5 4 5 6 2.0</_>
     <_>10 10 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 14 -1.0</_>
     <_>7 3 4 7 2.0</_>
     <_>11 10 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 2 -1.0</_>
     <_>13 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 10 1 -1.0</_>
     <_>15 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 11 12 -1.0</_>
     <_>8 14 11 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 2 -1.0</_>
     <_>9 12 2 1 2.0</_>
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
     <_>6 7 6 2 -1.0</_>
     <_>6 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 5 3 -1.0</_>
     <_>0 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 13 10 -1.0</_>
     <_>4 14 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 8 -1.0</_>
     <_>16 4 1 4 2.0</_>
     <_>17 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1.0</_>
     <_>11 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 2 -1.0</_>
     <_>6 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 13 8 -1.0</_>
     <_>4 9 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 12 2 -1.0</_>
     <_>5 5 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 5 -1.0</_>
     <_>15 0 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 5 4 -1.0</_>
     <_>3 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 5 -1.0</_>
     <_>9 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 2 12 -1.0</_>
     <_>14 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 3 -1.0</_>
     <_>3 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 10 6 -1.0</_>
     <_>15 14 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 3 -1.0</_>
     <_>8 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 16 -1.0</_>
     <_>7 9 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 6 2 -1.0</_>
     <_>16 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 4 2 -1.0</_>
     <_>7 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 6 -1.0</_>
     <_>9 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 2 -1.0</_>
     <_>9 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 10 -1.0</_>
     <_>4 0 1 5 2.0</_>
     <_>5 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 2 -1.0</_>
     <_>8 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 6 -1.0</_>
     <_>11 6 1 3 2.0</_>
     <_>12 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 4 -1.0</_>
     <_>11 2 1 2 2.0</_>
     <_>12 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 4 -1.0</_>
     <_>0 0 7 2 2.0</_>
     <_>7 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 1 2 -1.0</_>
     <_>15 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 1 -1.0</_>
     <_>16 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 15 -1.0</_>
     <_>18 0 2 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 16 4 -1.0</_>
     <_>2 11 8 2 2.0</_>
     <_>10 13 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 10 -1.0</_>
     <_>7 3 3 5 2.0</_>
     <_>10 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 8 4 -1.0</_>
     <_>3 12 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 2 4 -1.0</_>
     <_>7 16 1 2 2.0</_>
     <_>8 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 4 -1.0</_>
     <_>7 0 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 3 9 -1.0</_>
     <_>15 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 4 -1.0</_>
     <_>4 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 14 6 -1.0</_>
     <_>5 4 7 3 2.0</_>
     <_>12 7 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 3 -1.0</_>
     <_>11 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 4 3 -1.0</_>
     <_>13 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 8 -1.0</_>
     <_>3 1 1 4 2.0</_>
     <_>4 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 2 -1.0</_>
     <_>5 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 8 1 -1.0</_>
     <_>5 18 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 20 -1.0</_>
     <_>3 0 3 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 16 10 -1.0</_>
     <_>2 15 16 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>7 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 6 -1.0</_>
     <_>4 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 1 6 -1.0</_>
     <_>10 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 10 2 9 -1.0</_>
     <_>18 13 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 14 4 -1.0</_>
     <_>6 3 7 2 2.0</_>
     <_>13 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 1 -1.0</_>
     <_>3 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 4 11 -1.0</_>
     <_>18 8 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 10 -1.0</_>
     <_>3 2 3 5 2.0</_>
     <_>6 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 1 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 6 4 -1.0</_>
     <_>13 8 3 2 2.0</_>
     <_>16 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 4 -1.0</_>
     <_>9 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 11 6 -1.0</_>
     <_>4 10 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 1 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 2 2 -1.0</_>
     <_>17 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 1 -1.0</_>
     <_>7 0 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 2 -1.0</_>
     <_>10 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 2 -1.0</_>
     <_>4 6 6 1 2.0</_>
     <_>10 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 8 1 -1.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 8 -1.0</_>
     <_>3 6 5 4 2.0</_>
     <_>8 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 8 -1.0</_>
     <_>12 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 1 -1.0</_>
     <_>9 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 17 -1.0</_>
     <_>17 1 3 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 2 -1.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 10 -1.0</_>
     <_>19 0 1 10 2.0</_>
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
     <_>10 6 2 5 -1.0</_>
     <_>11 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 13 4 -1.0</_>
     <_>3 6 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 8 -1.0</_>
     <_>4 5 1 4 2.0</_>
     <_>5 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1.0</_>
     <_>7 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 6 6 -1.0</_>
     <_>10 13 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 2 2 -1.0</_>
     <_>10 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 11 14 -1.0</_>
     <_>5 13 11 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>9 1 1 1 2.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 1 2 -1.0</_>
     <_>8 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 13 2 -1.0</_>
     <_>2 1 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 8 -1.0</_>
     <_>8 16 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 13 4 -1.0</_>
     <_>6 11 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 4 5 -1.0</_>
     <_>16 13 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 7 6 -1.0</_>
     <_>9 13 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 2 6 -1.0</_>
     <_>17 11 1 6 2.0</_>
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
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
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
     <_>9 4 4 5 -1.0</_>
     <_>11 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 12 2 -1.0</_>
     <_>8 8 12 1 2.0</_>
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
     <_>0 4 12 2 -1.0</_>
     <_>0 4 6 1 2.0</_>
     <_>6 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 13 2 -1.0</_>
     <_>3 19 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 3 2 -1.0</_>
     <_>8 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 7 2 -1.0</_>
     <_>12 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 8 2 -1.0</_>
     <_>14 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 2 -1.0</_>
     <_>7 1 1 1 2.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 6 2 -1.0</_>
     <_>9 10 3 1 2.0</_>
     <_>12 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 1 2 -1.0</_>
     <_>9 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 18 -1.0</_>
     <_>12 0 1 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 12 -1.0</_>
     <_>8 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 12 2 -1.0</_>
     <_>7 5 6 1 2.0</_>
     <_>13 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 3 -1.0</_>
     <_>6 0 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 8 6 -1.0</_>
     <_>2 14 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 18 -1.0</_>
     <_>18 1 2 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 11 -1.0</_>
     <_>13 7 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 5 -1.0</_>
     <_>17 0 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 9 -1.0</_>
     <_>7 1 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 6 -1.0</_>
     <_>11 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>7 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 13 12 -1.0</_>
     <_>3 14 13 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 4 -1.0</_>
     <_>7 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 8 -1.0</_>
     <_>9 5 3 4 2.0</_>
     <_>12 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 6 1 -1.0</_>
     <_>15 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 9 -1.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 2 -1.0</_>
     <_>0 4 5 1 2.0</_>
     <_>5 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 9 10 -1.0</_>
     <_>4 9 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 1 -1.0</_>
     <_>5 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 11 -1.0</_>
     <_>1 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 10 -1.0</_>
     <_>8 10 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 6 -1.0</_>
     <_>9 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 12 2 -1.0</_>
     <_>5 19 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 6 -1.0</_>
     <_>7 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 2 -1.0</_>
     <_>8 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 3 -1.0</_>
     <_>1 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 13 -1.0</_>
     <_>17 5 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 6 -1.0</_>
     <_>12 13 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 1 -1.0</_>
     <_>12 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 19 10 -1.0</_>
     <_>1 10 19 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 4 -1.0</_>
     <_>6 8 2 2 2.0</_>
     <_>8 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 4 4 -1.0</_>
     <_>1 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 7 2 -1.0</_>
     <_>2 11 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 10 -1.0</_>
     <_>2 7 5 5 2.0</_>
     <_>7 12 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 12 6 -1.0</_>
     <_>7 9 6 3 2.0</_>
     <_>13 12 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 1 6 -1.0</_>
     <_>13 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 15 -1.0</_>
     <_>1 5 1 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 3 2 -1.0</_>
     <_>10 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 8 -1.0</_>
     <_>1 0 9 4 2.0</_>
     <_>10 4 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 14 -1.0</_>
     <_>16 0 2 7 2.0</_>
     <_>18 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 7 6 -1.0</_>
     <_>10 16 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 5 -1.0</_>
     <_>19 4 1 5 2.0</_>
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
     <_>2 15 5 2 -1.0</_>
     <_>2 16 5 1 2.0</_>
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
     <_>8 3 12 4 -1.0</_>
     <_>8 5 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.0</_>
     <_>10 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 1 2 -1.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 4 2 -1.0</_>
     <_>12 11 2 1 2.0</_>
     <_>14 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 1 -1.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 3 -1.0</_>
     <_>4 1 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 2 2 -1.0</_>
     <_>8 17 1 1 2.0</_>
     <_>9 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>3 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 5 6 -1.0</_>
     <_>10 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 8 -1.0</_>
     <_>1 3 6 4 2.0</_>
     <_>7 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 10 1 2 -1.0</_>
     <_>17 11 1 1 2.0</_>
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
     <_>5 13 4 4 -1.0</_>
     <_>7 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 1 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1.0</_>
     <_>8 1 1 1 2.0</_>
     <_>9 2 1 1 2.0</_>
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
     <_>14 11 1 2 -1.0</_>
     <_>14 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 4 -1.0</_>
     <_>9 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 3 -1.0</_>
     <_>18 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 2 -1.0</_>
     <_>12 10 1 1 2.0</_>
     <_>13 11 1 1 2.0</_>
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
     <_>6 3 2 4 -1.0</_>
     <_>6 3 1 2 2.0</_>
     <_>7 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.0</_>
     <_>8 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 12 8 -1.0</_>
     <_>2 13 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1.0</_>
     <_>9 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 6 -1.0</_>
     <_>11 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 4 6 -1.0</_>
     <_>13 6 2 3 2.0</_>
     <_>15 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 4 10 -1.0</_>
     <_>12 2 2 5 2.0</_>
     <_>14 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 12 -1.0</_>
     <_>7 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 18 3 -1.0</_>
     <_>8 17 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 7 2 -1.0</_>
     <_>6 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 6 -1.0</_>
     <_>12 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 10 2 -1.0</_>
     <_>15 1 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 8 6 -1.0</_>
     <_>11 4 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 2 15 -1.0</_>
     <_>17 0 1 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 2 3 -1.0</_>
     <_>9 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 6 -1.0</_>
     <_>11 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 12 6 -1.0</_>
     <_>3 14 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 4 3 -1.0</_>
     <_>12 15 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 7 2 -1.0</_>
     <_>10 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 7 4 -1.0</_>
     <_>10 15 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 9 2 -1.0</_>
     <_>10 7 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 13 -1.0</_>
     <_>3 0 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 16 -1.0</_>
     <_>0 4 1 8 2.0</_>
     <_>1 12 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 10 3 -1.0</_>
     <_>7 8 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 8 -1.0</_>
     <_>5 9 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 4 7 -1.0</_>
     <_>18 11 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 1 -1.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 4 4 -1.0</_>
     <_>5 15 2 2 2.0</_>
     <_>7 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 3 -1.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 8 2 -1.0</_>
     <_>6 17 4 1 2.0</_>
     <_>10 18 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 3 -1.0</_>
     <_>10 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 5 -1.0</_>
     <_>11 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 10 2 -1.0</_>
     <_>9 1 5 1 2.0</_>
     <_>14 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 2 -1.0</_>
     <_>6 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 6 -1.0</_>
     <_>10 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 9 2 -1.0</_>
     <_>8 4 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 4 -1.0</_>
     <_>12 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 2 -1.0</_>
     <_>12 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 1 -1.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 3 4 -1.0</_>
     <_>15 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 1 12 -1.0</_>
     <_>14 6 1 6 2.0</_>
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
     <_>8 3 12 16 -1.0</_>
     <_>8 11 12 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 12 6 -1.0</_>
     <_>8 2 6 3 2.0</_>
     <_>14 5 6 3 2.0</_>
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
     <_>15 5 4 12 -1.0</_>
     <_>17 5 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 6 -1.0</_>
     <_>0 14 2 2 2.0</_>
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
     <_>4 14 2 2 -1.0</_>
     <_>4 14 1 1 2.0</_>
     <_>5 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 2 -1.0</_>
     <_>8 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 19 9 1 -1.0</_>
     <_>14 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 6 2 -1.0</_>
     <_>15 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 1 -1.0</_>
     <_>18 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 15 4 -1.0</_>
     <_>2 6 15 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 13 -1.0</_>
     <_>12 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 3 2 -1.0</_>
     <_>10 16 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 2 -1.0</_>
     <_>11 10 1 1 2.0</_>
     <_>12 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 8 2 -1.0</_>
     <_>10 17 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 5 2 -1.0</_>
     <_>15 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 18 -1.0</_>
     <_>0 9 9 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 4 -1.0</_>
     <_>13 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 1 -1.0</_>
     <_>8 7 1 1 2.0</_>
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
     <_>0 3 6 16 -1.0</_>
     <_>3 3 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 5 -1.0</_>
     <_>17 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 17 2 -1.0</_>
     <_>0 1 17 1 2.0</_>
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
     <_>2 13 6 2 -1.0</_>
     <_>2 14 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 4 6 -1.0</_>
     <_>13 14 2 3 2.0</_>
     <_>15 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 13 6 -1.0</_>
     <_>2 12 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 2 -1.0</_>
     <_>8 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 2 -1.0</_>
     <_>9 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 2 -1.0</_>
     <_>4 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 8 20 -1.0</_>
     <_>10 0 4 10 2.0</_>
     <_>14 10 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 6 -1.0</_>
     <_>8 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 6 2 -1.0</_>
     <_>12 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 12 1 -1.0</_>
     <_>12 0 6 1 2.0</_>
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
     <_>7 14 6 2 -1.0</_>
     <_>9 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 10 6 -1.0</_>
     <_>10 8 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.0</_>
     <_>11 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 10 -1.0</_>
     <_>8 4 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 6 -1.0</_>
     <_>4 4 6 3 2.0</_>
     <_>10 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 3 3 -1.0</_>
     <_>9 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 8 -1.0</_>
     <_>4 5 4 4 2.0</_>
     <_>8 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 2 -1.0</_>
     <_>12 2 1 1 2.0</_>
     <_>13 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>7 0 1 3 2.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 10 -1.0</_>
     <_>3 11 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 10 8 -1.0</_>
     <_>9 8 5 4 2.0</_>
     <_>14 12 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 6 1 -1.0</_>
     <_>3 17 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 12 14 -1.0</_>
     <_>4 3 6 7 2.0</_>
     <_>10 10 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 1 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 5 2 -1.0</_>
     <_>8 16 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 2 2 -1.0</_>
     <_>9 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 17 8 -1.0</_>
     <_>2 16 17 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 2 -1.0</_>
     <_>10 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 8 2 -1.0</_>
     <_>1 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 16 10 -1.0</_>
     <_>1 6 8 5 2.0</_>
     <_>9 11 8 5 2.0</_>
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
     <_>10 5 8 2 -1.0</_>
     <_>10 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 3 -1.0</_>
     <_>5 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1.0</_>
     <_>3 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 16 4 -1.0</_>
     <_>3 13 8 2 2.0</_>
     <_>11 15 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 12 -1.0</_>
     <_>0 8 1 6 2.0</_>
     <_>1 14 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 10 4 -1.0</_>
     <_>15 1 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 12 6 -1.0</_>
     <_>3 9 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 10 4 -1.0</_>
     <_>9 15 5 2 2.0</_>
     <_>14 17 5 2 2.0</_>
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
     <_>9 4 2 4 -1.0</_>
     <_>10 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 1 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 5 4 -1.0</_>
     <_>12 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 2 -1.0</_>
     <_>3 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 6 2 -1.0</_>
     <_>6 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 2 -1.0</_>
     <_>11 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 14 -1.0</_>
     <_>10 3 2 7 2.0</_>
     <_>12 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 2 -1.0</_>
     <_>2 1 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 1 -1.0</_>
     <_>3 0 3 1 2.0</_>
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
     <_>16 1 4 8 -1.0</_>
     <_>16 1 2 4 2.0</_>
     <_>18 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 12 -1.0</_>
     <_>8 9 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 15 1 -1.0</_>
     <_>7 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 5 -1.0</_>
     <_>9 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 6 -1.0</_>
     <_>10 12 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 6 -1.0</_>
     <_>3 6 3 3 2.0</_>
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
     <_>10 0 2 2 -1.0</_>
     <_>10 0 1 1 2.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 15 -1.0</_>
     <_>17 1 2 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 9 8 -1.0</_>
     <_>6 9 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 1 -1.0</_>
     <_>14 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 9 12 -1.0</_>
     <_>6 8 9 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 12 -1.0</_>
     <_>7 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 2 -1.0</_>
     <_>0 7 2 1 2.0</_>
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
     <_>4 5 12 4 -1.0</_>
     <_>4 5 6 2 2.0</_>
     <_>10 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 7 4 -1.0</_>
     <_>1 8 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 8 4 -1.0</_>
     <_>5 9 4 2 2.0</_>
     <_>9 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 12 6 -1.0</_>
     <_>3 10 6 3 2.0</_>
     <_>9 13 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 2 -1.0</_>
     <_>6 12 2 1 2.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 8 -1.0</_>
     <_>8 7 1 4 2.0</_>
     <_>9 11 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 4 -1.0</_>
     <_>8 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 1 -1.0</_>
     <_>12 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1.0</_>
     <_>4 6 2 2 2.0</_>
     <_>6 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 6 1 -1.0</_>
     <_>13 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 8 8 -1.0</_>
     <_>9 8 4 4 2.0</_>
     <_>13 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 12 -1.0</_>
     <_>4 0 2 6 2.0</_>
     <_>6 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 2 -1.0</_>
     <_>12 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 7 -1.0</_>
     <_>12 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 8 -1.0</_>
     <_>9 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 3 -1.0</_>
     <_>8 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>6 9 1 2 2.0</_>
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
     <_>4 7 2 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 1 4 -1.0</_>
     <_>5 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 4 -1.0</_>
     <_>14 7 1 2 2.0</_>
     <_>15 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 2 -1.0</_>
     <_>3 3 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 2 2 -1.0</_>
     <_>15 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 13 6 -1.0</_>
     <_>4 5 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 5 12 -1.0</_>
     <_>9 10 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 7 -1.0</_>
     <_>4 10 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 14 -1.0</_>
     <_>6 11 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 5 -1.0</_>
     <_>4 11 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 2 2 -1.0</_>
     <_>16 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 1 6 -1.0</_>
     <_>16 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 6 -1.0</_>
     <_>2 3 5 3 2.0</_>
     <_>7 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 14 12 -1.0</_>
     <_>3 4 7 6 2.0</_>
     <_>10 10 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 5 2 -1.0</_>
     <_>13 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 6 5 -1.0</_>
     <_>12 11 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 4 -1.0</_>
     <_>16 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 2 -1.0</_>
     <_>13 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 10 -1.0</_>
     <_>10 7 1 5 2.0</_>
     <_>11 12 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 6 -1.0</_>
     <_>0 8 8 3 2.0</_>
     <_>8 11 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 1 -1.0</_>
     <_>14 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 10 5 -1.0</_>
     <_>12 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 2 -1.0</_>
     <_>15 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 4 -1.0</_>
     <_>12 9 3 2 2.0</_>
     <_>15 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 2 -1.0</_>
     <_>3 13 1 1 2.0</_>
     <_>4 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 8 6 -1.0</_>
     <_>10 1 4 3 2.0</_>
     <_>14 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 13 -1.0</_>
     <_>1 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
     <_>8 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 3 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 15 -1.0</_>
     <_>8 2 1 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 4 2 -1.0</_>
     <_>13 6 2 1 2.0</_>
     <_>15 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 2 -1.0</_>
     <_>9 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 5 -1.0</_>
     <_>10 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 2 -1.0</_>
     <_>12 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 10 -1.0</_>
     <_>8 0 3 5 2.0</_>
     <_>11 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
     <_>8 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 5 -1.0</_>
     <_>11 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 12 -1.0</_>
     <_>16 1 2 6 2.0</_>
     <_>18 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 10 -1.0</_>
     <_>12 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 4 -1.0</_>
     <_>5 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 9 -1.0</_>
     <_>9 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 4 2 -1.0</_>
     <_>9 13 2 1 2.0</_>
     <_>11 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 6 1 -1.0</_>
     <_>7 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 2 -1.0</_>
     <_>8 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 6 -1.0</_>
     <_>3 2 2 3 2.0</_>
     <_>5 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 2 1 -1.0</_>
     <_>15 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.0</_>
     <_>8 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 19 -1.0</_>
     <_>9 0 4 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 4 -1.0</_>
     <_>13 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 12 11 -1.0</_>
     <_>12 7 6 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 2 -1.0</_>
     <_>9 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 8 -1.0</_>
     <_>10 1 1 4 2.0</_>
     <_>11 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 8 -1.0</_>
     <_>8 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 15 2 -1.0</_>
     <_>2 1 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 6 1 -1.0</_>
     <_>7 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 11 4 -1.0</_>
     <_>0 5 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 6 8 -1.0</_>
     <_>14 12 3 4 2.0</_>
     <_>17 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 1 3 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 11 -1.0</_>
     <_>9 8 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 16 4 -1.0</_>
     <_>1 1 8 2 2.0</_>
     <_>9 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 12 4 -1.0</_>
     <_>8 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 2 -1.0</_>
     <_>8 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 4 -1.0</_>
     <_>7 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 4 -1.0</_>
     <_>7 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 2 -1.0</_>
     <_>0 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 4 -1.0</_>
     <_>10 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 2 2 -1.0</_>
     <_>13 3 1 1 2.0</_>
     <_>14 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 5 6 -1.0</_>
     <_>12 13 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 1 -1.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 2 2 -1.0</_>
     <_>11 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 8 6 -1.0</_>
     <_>9 8 4 3 2.0</_>
     <_>13 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 8 2 -1.0</_>
     <_>4 18 4 1 2.0</_>
     <_>8 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 2 9 -1.0</_>
     <_>18 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 6 -1.0</_>
     <_>11 9 3 3 2.0</_>
     <_>14 12 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 17 -1.0</_>
     <_>2 1 1 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 8 -1.0</_>
     <_>2 7 5 4 2.0</_>
     <_>7 11 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 6 2 -1.0</_>
     <_>12 11 3 1 2.0</_>
     <_>15 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 8 -1.0</_>
     <_>4 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 5 -1.0</_>
     <_>2 12 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 8 4 -1.0</_>
     <_>15 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 11 6 -1.0</_>
     <_>5 17 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 6 -1.0</_>
     <_>13 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 2 -1.0</_>
     <_>0 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 7 10 -1.0</_>
     <_>11 9 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 1 4 -1.0</_>
     <_>10 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 6 -1.0</_>
     <_>12 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 6 -1.0</_>
     <_>14 2 1 3 2.0</_>
     <_>15 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 2 -1.0</_>
     <_>14 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 12 -1.0</_>
     <_>3 0 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 10 2 -1.0</_>
     <_>9 18 5 1 2.0</_>
     <_>14 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 2 -1.0</_>
     <_>7 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 7 12 -1.0</_>
     <_>7 14 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 16 2 -1.0</_>
     <_>0 5 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 8 2 -1.0</_>
     <_>8 16 4 1 2.0</_>
     <_>12 17 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 4 -1.0</_>
     <_>6 2 1 2 2.0</_>
     <_>7 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 3 -1.0</_>
     <_>11 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 6 -1.0</_>
     <_>8 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 3 -1.0</_>
     <_>10 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 2 -1.0</_>
     <_>4 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 8 2 -1.0</_>
     <_>9 11 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 7 2 -1.0</_>
     <_>11 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 12 1 -1.0</_>
     <_>7 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 3 -1.0</_>
     <_>12 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 4 -1.0</_>
     <_>9 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 8 8 -1.0</_>
     <_>3 12 4 4 2.0</_>
     <_>7 16 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 12 2 -1.0</_>
     <_>7 14 6 1 2.0</_>
     <_>13 15 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 5 2 -1.0</_>
     <_>2 12 5 1 2.0</_>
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
     <_>3 5 3 8 -1.0</_>
     <_>3 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 14 8 -1.0</_>
     <_>3 5 7 4 2.0</_>
     <_>10 9 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 10 10 -1.0</_>
     <_>8 9 10 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 12 -1.0</_>
     <_>2 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 1 -1.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 4 -1.0</_>
     <_>12 2 1 2 2.0</_>
     <_>13 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 4 -1.0</_>
     <_>0 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 2 -1.0</_>
     <_>9 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1.0</_>
     <_>6 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 5 2 -1.0</_>
     <_>0 14 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 1 8 -1.0</_>
     <_>10 16 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 4 -1.0</_>
     <_>0 3 6 2 2.0</_>
     <_>6 5 6 2 2.0</_>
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
     <_>8 2 9 12 -1.0</_>
     <_>11 2 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 4 -1.0</_>
     <_>6 5 4 2 2.0</_>
     <_>10 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 14 -1.0</_>
     <_>4 1 4 7 2.0</_>
     <_>8 8 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 7 2 -1.0</_>
     <_>4 9 7 1 2.0</_>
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
     <_>1 10 9 2 -1.0</_>
     <_>1 11 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 3 2 -1.0</_>
     <_>16 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>11 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 6 -1.0</_>
     <_>6 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 1 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 4 1 -1.0</_>
     <_>16 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 2 4 -1.0</_>
     <_>15 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 8 6 -1.0</_>
     <_>8 10 4 3 2.0</_>
     <_>12 13 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 8 -1.0</_>
     <_>8 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 16 2 -1.0</_>
     <_>2 9 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 4 -1.0</_>
     <_>11 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 1 -1.0</_>
     <_>14 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 12 -1.0</_>
     <_>12 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 2 -1.0</_>
     <_>4 2 4 1 2.0</_>
     <_>8 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 2 -1.0</_>
     <_>8 14 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 6 -1.0</_>
     <_>7 10 3 3 2.0</_>
     <_>10 13 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 2 -1.0</_>
     <_>12 0 4 1 2.0</_>
     <_>16 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 8 -1.0</_>
     <_>7 16 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 8 10 -1.0</_>
     <_>7 10 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 8 -1.0</_>
     <_>14 5 1 4 2.0</_>
     <_>15 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 14 -1.0</_>
     <_>3 2 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 16 -1.0</_>
     <_>13 0 2 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 12 8 -1.0</_>
     <_>7 12 4 8 2.0</_>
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
     <_>14 6 5 4 -1.0</_>
     <_>14 8 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 1 -1.0</_>
     <_>11 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 5 2 -1.0</_>
     <_>2 14 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 10 -1.0</_>
     <_>9 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 3 10 -1.0</_>
     <_>9 15 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 4 4 -1.0</_>
     <_>5 16 2 2 2.0</_>
     <_>7 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 8 -1.0</_>
     <_>0 3 3 4 2.0</_>
     <_>3 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 12 4 -1.0</_>
     <_>5 6 6 2 2.0</_>
     <_>11 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 5 2 -1.0</_>
     <_>6 15 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 9 -1.0</_>
     <_>3 11 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>8 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 12 -1.0</_>
     <_>5 4 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 4 -1.0</_>
     <_>8 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 10 2 -1.0</_>
     <_>8 9 5 1 2.0</_>
     <_>13 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 10 2 -1.0</_>
     <_>7 6 5 1 2.0</_>
     <_>12 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 4 -1.0</_>
     <_>9 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.0</_>
     <_>8 5 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 9 -1.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 6 -1.0</_>
     <_>1 3 4 3 2.0</_>
     <_>5 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 2 2 -1.0</_>
     <_>16 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 8 -1.0</_>
     <_>4 13 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 6 -1.0</_>
     <_>1 8 5 3 2.0</_>
     <_>6 11 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 14 -1.0</_>
     <_>4 4 4 7 2.0</_>
     <_>8 11 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 8 -1.0</_>
     <_>14 1 1 4 2.0</_>
     <_>15 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 12 -1.0</_>
     <_>15 3 1 6 2.0</_>
     <_>16 9 1 6 2.0</_>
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
     <_>3 15 8 4 -1.0</_>
     <_>3 15 4 2 2.0</_>
     <_>7 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 4 2 -1.0</_>
     <_>6 14 2 1 2.0</_>
     <_>8 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 2 2 -1.0</_>
     <_>6 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1.0</_>
     <_>11 1 1 1 2.0</_>
     <_>12 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 4 2 -1.0</_>
     <_>2 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 13 8 -1.0</_>
     <_>3 15 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1.0</_>
     <_>10 12 2 1 2.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 6 -1.0</_>
     <_>8 9 3 3 2.0</_>
     <_>11 12 3 3 2.0</_>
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
     <_>9 5 10 8 -1.0</_>
     <_>9 9 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 3 -1.0</_>
     <_>8 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 2 -1.0</_>
     <_>14 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 10 2 -1.0</_>
     <_>6 9 5 1 2.0</_>
     <_>11 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 2 -1.0</_>
     <_>0 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 13 -1.0</_>
     <_>8 2 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 2 -1.0</_>
     <_>2 1 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 6 -1.0</_>
     <_>10 0 1 3 2.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 9 10 -1.0</_>
     <_>9 8 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 1 2 -1.0</_>
     <_>13 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.0</_>
     <_>8 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 3 -1.0</_>
     <_>13 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 10 -1.0</_>
     <_>0 10 3 5 2.0</_>
     <_>3 15 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 16 12 -1.0</_>
     <_>2 4 8 6 2.0</_>
     <_>10 10 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 4 10 -1.0</_>
     <_>16 4 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 3 6 -1.0</_>
     <_>13 16 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 4 4 -1.0</_>
     <_>13 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 3 2 -1.0</_>
     <_>15 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 12 6 -1.0</_>
     <_>5 4 6 3 2.0</_>
     <_>11 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 6 2 -1.0</_>
     <_>13 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 6 -1.0</_>
     <_>7 7 1 3 2.0</_>
     <_>8 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 14 -1.0</_>
     <_>8 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 4 -1.0</_>
     <_>0 2 10 2 2.0</_>
     <_>10 4 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 4 6 -1.0</_>
     <_>9 14 2 3 2.0</_>
     <_>11 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 9 -1.0</_>
     <_>6 2 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 2 13 -1.0</_>
     <_>18 3 1 13 2.0</_>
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
     <_>6 6 10 3 -1.0</_>
     <_>11 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 4 -1.0</_>
     <_>2 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 4 2 -1.0</_>
     <_>8 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 16 -1.0</_>
     <_>12 4 1 8 2.0</_>
     <_>13 12 1 8 2.0</_>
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
     <_>10 7 2 1 -1.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 8 -1.0</_>
     <_>6 4 1 4 2.0</_>
     <_>7 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 8 -1.0</_>
     <_>10 6 1 4 2.0</_>
     <_>11 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 2 6 -1.0</_>
     <_>17 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 6 -1.0</_>
     <_>3 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 7 -1.0</_>
     <_>4 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 2 -1.0</_>
     <_>13 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 4 2 -1.0</_>
     <_>15 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 2 6 -1.0</_>
     <_>13 2 1 3 2.0</_>
     <_>14 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 10 2 -1.0</_>
     <_>12 18 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 14 -1.0</_>
     <_>7 10 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 4 -1.0</_>
     <_>9 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 6 -1.0</_>
     <_>9 13 1 3 2.0</_>
     <_>10 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 2 2 -1.0</_>
     <_>16 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 6 2 -1.0</_>
     <_>11 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 7 2 -1.0</_>
     <_>10 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 5 -1.0</_>
     <_>7 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 14 10 -1.0</_>
     <_>4 4 7 5 2.0</_>
     <_>11 9 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 2 -1.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 20 -1.0</_>
     <_>16 0 1 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 1 2 -1.0</_>
     <_>4 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 4 -1.0</_>
     <_>0 7 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 8 -1.0</_>
     <_>4 5 6 4 2.0</_>
     <_>10 9 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 3 -1.0</_>
     <_>10 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 2 -1.0</_>
     <_>10 10 2 1 2.0</_>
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
     <_>2 18 8 2 -1.0</_>
     <_>2 18 4 1 2.0</_>
     <_>6 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 3 5 -1.0</_>
     <_>7 13 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 8 2 -1.0</_>
     <_>10 7 4 1 2.0</_>
     <_>14 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 4 10 -1.0</_>
     <_>15 4 2 5 2.0</_>
     <_>17 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 6 -1.0</_>
     <_>9 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 3 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>8 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 11 4 -1.0</_>
     <_>3 10 11 2 2.0</_>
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
     <_>9 8 2 3 -1.0</_>
     <_>10 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 2 -1.0</_>
     <_>13 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 2 2 -1.0</_>
     <_>12 14 1 1 2.0</_>
     <_>13 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 1 2 -1.0</_>
     <_>5 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 8 -1.0</_>
     <_>13 10 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 8 6 -1.0</_>
     <_>6 8 4 3 2.0</_>
     <_>10 11 4 3 2.0</_>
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
     <_>9 11 6 1 -1.0</_>
     <_>11 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 13 10 -1.0</_>
     <_>5 8 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 2 -1.0</_>
     <_>13 1 2 1 2.0</_>
     <_>15 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 3 -1.0</_>
     <_>6 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 6 -1.0</_>
     <_>2 16 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 3 2 -1.0</_>
     <_>15 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 17 8 -1.0</_>
     <_>0 14 17 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 6 -1.0</_>
     <_>6 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 1 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 12 6 -1.0</_>
     <_>7 7 6 3 2.0</_>
     <_>13 10 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 4 -1.0</_>
     <_>10 4 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 10 -1.0</_>
     <_>15 3 2 5 2.0</_>
     <_>17 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 18 2 -1.0</_>
     <_>1 9 18 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 8 4 -1.0</_>
     <_>12 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 10 6 -1.0</_>
     <_>12 5 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 1 -1.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>8 1 1 2 2.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 7 10 -1.0</_>
     <_>0 6 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 10 -1.0</_>
     <_>16 0 2 5 2.0</_>
     <_>18 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 8 2 -1.0</_>
     <_>8 12 4 1 2.0</_>
     <_>12 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 8 8 -1.0</_>
     <_>7 7 4 4 2.0</_>
     <_>11 11 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 3 2 -1.0</_>
     <_>17 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 6 -1.0</_>
     <_>6 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 4 2 -1.0</_>
     <_>8 16 4 1 2.0</_>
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
     <_>10 16 7 2 -1.0</_>
     <_>10 17 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 10 1 -1.0</_>
     <_>12 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 9 2 -1.0</_>
     <_>11 18 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 16 -1.0</_>
     <_>16 4 1 8 2.0</_>
     <_>17 12 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 2 -1.0</_>
     <_>4 6 3 1 2.0</_>
     <_>7 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 2 6 -1.0</_>
     <_>15 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
