<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
   <maxWeakCount>80</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>8</maxWeakCount>
    <stageThreshold>-3.4823973</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.039572503 0 -1 1 0.0073239505 -2 -3 2 0.060677767</internalNodes>
      <leafValues>-1.5913632 0.06257822 1.7322382 -0.75274724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.012334365 0 -1 4 -0.0047623096 -2 -3 5 0.0021259852</internalNodes>
      <leafValues>1.1775757 0.10483354 -0.94581825 0.11207833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.010821812 0 -1 7 -0.504699 -2 -3 8 0.018255206</internalNodes>
      <leafValues>-1.7800505 0.7893311 -0.75908023 0.55601156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0024819775 0 -1 10 0.02353214 -2 -3 11 0.009806016</internalNodes>
      <leafValues>-0.76676184 0.25613466 0.8637638 -0.5419153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.010054676 0 -1 13 -0.22989511 -2 -3 14 -0.64384615</internalNodes>
      <leafValues>-1.2135756 0.97803676 -1.2763255 -0.05274099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.01218674 0 -1 16 0.008843197 -2 -3 17 -0.04944975</internalNodes>
      <leafValues>-0.66609824 0.26309103 0.728668 -1.2474167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.00074739684 0 -1 19 0.002038004 -2 -3 20 -0.0058218436</internalNodes>
      <leafValues>-0.8469586 0.08322244 0.7659437 -0.13222706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0042892154 0 -1 22 -0.018109832 -2 -3 23 0.048062027</internalNodes>
      <leafValues>0.9239191 -0.059255224 -0.57056165 0.49057296</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>24</maxWeakCount>
    <stageThreshold>-3.9350817</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 24 0.014965886 0 -1 25 0.01558288 -2 -3 2 0.033954263</internalNodes>
      <leafValues>-1.3382245 -0.03345725 1.5964184 -0.55942804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.013842185 0 -1 27 -0.003219915 -2 -3 28 -0.026089843</internalNodes>
      <leafValues>1.2008775 0.0754797 0.45184803 -0.88764435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.012770968 0 -1 30 0.005367847 -2 -3 31 -1.1568358</internalNodes>
      <leafValues>-0.87105525 0.25706702 -1.4277093 0.8998491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0053017493 0 -1 33 0.0029132145 -2 -3 34 -0.0005758259</internalNodes>
      <leafValues>-0.4561246 0.6906576 -0.00064955506 -0.9909495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.017031774 0 -1 36 0.0044813897 -2 -3 37 -0.016235834</internalNodes>
      <leafValues>-0.9994252 -0.041253246 1.0909895 0.047208633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.87995523 0 -1 39 0.0051507144 -2 -3 40 0.003304759</internalNodes>
      <leafValues>-1.3304049 -0.20137802 -0.25049 0.6741928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.00097495073 0 -1 42 0.0064540133 -2 -3 43 -0.10751857</internalNodes>
      <leafValues>-0.25115782 0.7522028 1.1721641 -0.5791904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.020470921 0 -1 45 -0.0032447171 -2 -3 46 0.14715093</internalNodes>
      <leafValues>0.94808644 -0.12231819 -0.43101755 0.86301196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 -0.002882758 0 -1 48 0.00018577179 -2 -3 49 -0.0037247175</internalNodes>
      <leafValues>-0.33062452 0.79258764 0.22638397 -0.62100476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.06607297 0 -1 51 -0.0086013 -2 -3 52 0.00063226634</internalNodes>
      <leafValues>1.0124445 -0.07470072 -0.5633528 0.17012821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 0.003991012 0 -1 54 0.004568802 -2 -3 55 -0.22254212</internalNodes>
      <leafValues>-0.7627198 0.10922709 -0.49941802 0.47725472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.021587612 0 -1 57 -0.0009750286 -2 -3 58 -0.7381618</internalNodes>
      <leafValues>0.3514052 -0.26381004 3.3539948 -1.1848195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0035825982 0 -1 60 -0.010061467 -2 -3 61 0.00027865372</internalNodes>
      <leafValues>0.29065388 -0.4885932 -0.15770292 0.72839504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 -0.13746256 0 -1 63 0.22341779 -2 -3 64 0.039558295</internalNodes>
      <leafValues>-1.4431707 5.6509714 0.11787642 -1.3569062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.010801007 0 -1 66 0.038904212 -2 -3 67 -0.22297415</internalNodes>
      <leafValues>-1.7645314 -6.6089945 -1.0562834 0.07784205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 0.060000814 0 -1 69 -0.003385757 -2 -3 70 -0.15513441</internalNodes>
      <leafValues>0.3397134 -0.21881661 -7.1327195 -1.7133434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.006122751 0 -1 72 0.103394315 -2 -3 73 -0.0030094301</internalNodes>
      <leafValues>-1.3858021 2.7197385 0.27807033 -0.30460593</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.09812908 0 -1 75 -0.019497583 -2 -3 76 0.009842651</internalNodes>
      <leafValues>-0.045288667 -1.240593 0.14457476 1.3899245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.013094471 0 -1 78 -0.004729994 -2 -3 79 0.014600593</internalNodes>
      <leafValues>0.30428624 -0.3466409 0.11261104 1.278161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 -0.044142947 0 -1 81 -0.0076371115 -2 -3 9 0.001518168</internalNodes>
      <leafValues>-0.3111467 -1.7533827 -0.26218578 0.30800045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 -0.004371027 0 -1 83 -0.0008460572 -2 -3 84 -0.15157086</internalNodes>
      <leafValues>-0.12795597 -1.6010107 2.8965094 0.04339537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 85 0.00026579754 0 -1 86 -0.045706272 -2 -3 87 -0.002032317</internalNodes>
      <leafValues>-0.552297 0.10130872 1.0037309 0.068669766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 0.0013359089 0 -1 89 0.001965389 -2 -3 90 -0.00065363874</internalNodes>
      <leafValues>-0.452387 0.29943135 -0.15229516 0.6974227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 91 -0.015486704 0 -1 92 -0.0032723083 -2 -3 93 -0.009519042</internalNodes>
      <leafValues>0.8942447 -0.085041985 -0.30271143 0.6415348</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>39</maxWeakCount>
    <stageThreshold>-3.740353</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 94 -0.043875486 0 -1 95 0.04077298 -2 -3 96 0.01806388</internalNodes>
      <leafValues>-0.5762712 1.5224433 -1.1593986 0.008573178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 0.0038790065 0 -1 98 -0.013172569 -2 -3 99 -0.002954661</internalNodes>
      <leafValues>0.36786205 -0.97513753 1.1808741 -0.39974147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 11 -0.029375179 0 -1 100 0.023319451 -2 -3 101 0.008797204</internalNodes>
      <leafValues>0.07674798 1.076836 -1.0707705 -0.15222347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.005680863 0 -1 103 0.028147673 -2 -3 104 -0.009739932</internalNodes>
      <leafValues>-0.8878059 0.07212694 0.88079363 -0.13110529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.0108480025 0 -1 105 -0.10609325 -2 -3 106 -0.21601728</internalNodes>
      <leafValues>-1.1932554 -0.18590648 -1.3045146 0.6799581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.0053138817 0 -1 108 -0.0038696523 -2 -3 109 -0.00266712</internalNodes>
      <leafValues>0.92481035 -0.012924447 0.14348756 -0.62191236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.012128223 0 -1 111 -0.0001550238 -2 -3 112 -0.0032723332</internalNodes>
      <leafValues>-0.052525833 -0.7647282 -0.7293437 0.581841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014867185 0 -1 23 -0.04611771 -2 -3 34 -0.00074603414</internalNodes>
      <leafValues>0.062332205 -0.85790795 0.6365094 -0.35062817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.0048906165 0 -1 115 0.005622664 -2 -3 116 -0.0052923486</internalNodes>
      <leafValues>0.023996754 1.031374 0.40577382 -0.6785904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 -0.03637412 0 -1 118 -0.031751327 -2 -3 119 0.803336</internalNodes>
      <leafValues>1.3891828 -0.90170425 -0.20393461 0.9724648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.0013035985 0 -1 121 -0.14622468 -2 -3 122 -0.006046119</internalNodes>
      <leafValues>-0.6547378 0.43681487 0.3551954 -0.5087842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 0.000781855 0 -1 124 0.011008113 -2 -3 125 0.004752661</internalNodes>
      <leafValues>-0.67232716 0.16790846 0.40085796 -0.43900198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.0057036653 0 -1 127 -0.06768729 -2 -3 128 -0.00048612186</internalNodes>
      <leafValues>-0.7621424 0.048248943 0.85163015 -0.16608933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.023969674 0 -1 129 -0.01605647 -2 -3 130 -0.18355666</internalNodes>
      <leafValues>-1.2423829 0.13871987 2.8674989 -0.8838558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.026679635 0 -1 132 0.03861525 -2 -3 133 -0.0024278418</internalNodes>
      <leafValues>-1.3130981 -7.3931184 0.3834564 -0.16927034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.0014046554 0 -1 134 -0.02674475 -2 -3 135 0.0036751851</internalNodes>
      <leafValues>-1.1015252 0.33488205 -0.52117795 0.1865439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 0.001845311 0 -1 137 -0.0018868081 -2 -3 138 -0.014753319</internalNodes>
      <leafValues>0.16059755 -0.74799347 -1.2767994 0.21116665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 -0.20459014 0 -1 140 0.03810186 -2 -3 141 -0.03126183</internalNodes>
      <leafValues>-1.4558873 5.0667434 0.73068315 -0.066099994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 28 0.048766453 0 -1 142 -0.004840033 -2 -3 143 0.022116696</internalNodes>
      <leafValues>0.23329657 -0.28707987 1.0354916 -1.4454042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 0.0043499097 0 -1 145 -0.0020346683 -2 -3 146 -0.00764051</internalNodes>
      <leafValues>0.3825503 -0.12686878 0.5117321 -1.3343782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 0.24442051 0 -1 148 0.0003632435 -2 -3 149 0.14422661</internalNodes>
      <leafValues>-0.23646402 0.2366033 1.4994575 7.2596135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.00211136 0 -1 151 0.0065538846 -2 -3 152 -0.0055942554</internalNodes>
      <leafValues>0.05275604 0.75737715 0.301919 -0.4210525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.5554064 0 -1 4 0.001359685 -2 -3 154 -0.036995478</internalNodes>
      <leafValues>1.7027912 -0.06290761 -0.52664477 0.07800256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.036751535 0 -1 156 0.12814483 -2 -3 157 -0.08523888</internalNodes>
      <leafValues>-1.2024418 -7.875723 -0.73029774 0.09399477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0061440226 0 -1 159 -0.03927288 -2 -3 160 -0.095440045</internalNodes>
      <leafValues>-0.4586404 0.13839032 0.33337325 -1.4114583</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.011855945 0 -1 162 -0.03762108 -2 -3 52 0.0010298087</internalNodes>
      <leafValues>0.35302758 -0.30352196 -0.13973305 0.68045306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 -0.009991251 0 -1 164 0.03044056 -2 -3 165 -0.0038119385</internalNodes>
      <leafValues>-1.0801612 0.59316695 0.42050296 -0.079795115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.0025399742 0 -1 167 0.001415943 -2 -3 168 -0.044547904</internalNodes>
      <leafValues>-0.02504334 0.630407 -0.9034078 -0.081301644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.024945386 0 -1 170 -0.17669663 -2 -3 171 0.07660772</internalNodes>
      <leafValues>-1.0437763 0.0878533 -1.020688 -8.413081</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0049855663 0 -1 173 0.006150538 -2 -3 174 0.37195188</internalNodes>
      <leafValues>-0.030900639 0.6982814 -1.0685425 7.112339</leafValues>
     </_>
     <_>
      <internalNodes>1 2 37 0.06317105 0 -1 175 0.03954342 -2 -3 176 0.005106068</internalNodes>
      <leafValues>-0.16330667 0.30721706 -0.5140325 1.7943176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 0.0003257938 0 -1 178 0.015866686 -2 -3 179 0.0037777477</internalNodes>
      <leafValues>-0.39396852 0.11819617 0.10687372 1.0533357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 180 0.011260441 0 -1 181 -0.073359445 -2 -3 182 0.018304154</internalNodes>
      <leafValues>-1.8800199 0.08433558 -0.30325463 -1.6383703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 183 -0.093296915 0 -1 15 0.014037011 -2 -3 184 0.010145567</internalNodes>
      <leafValues>3.8625336 9.260606 -0.15608206 0.2813454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.0449289 0 -1 186 -0.002023994 -2 -3 187 0.0070496267</internalNodes>
      <leafValues>1.1885548 -0.28151503 -0.43235314 0.10270904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.02260524 0 -1 189 -0.029651595 -2 -3 190 -0.00108273</internalNodes>
      <leafValues>4.349151 0.6793754 0.26080537 -0.21405235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0068021617 0 -1 192 0.06148544 -2 -3 193 -0.006112922</internalNodes>
      <leafValues>-0.9809825 -8.463899 0.24777994 -0.18990898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.13448915 0 -1 195 0.078670114 -2 -3 196 -0.11058712</internalNodes>
      <leafValues>-0.11601479 0.79933816 9.567126 0.7741356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.010585694 0 -1 198 -0.09732305 -2 -3 199 -0.015228608</internalNodes>
      <leafValues>-0.9393827 0.7830286 0.35342392 -0.20376128</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>41</maxWeakCount>
    <stageThreshold>-3.3811777</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 26 -0.017747303 0 -1 200 -0.014756288 -2 -3 201 0.0077461433</internalNodes>
      <leafValues>1.4573716 -0.33467203 -1.1016212 -0.076845296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 0.006369436 0 -1 203 0.004859661 -2 -3 204 0.04168021</internalNodes>
      <leafValues>-0.9665531 0.32363236 -0.4793933 1.0199387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 37 -0.010864884 0 -1 205 -0.011979628 -2 -3 206 -0.0026580761</internalNodes>
      <leafValues>-1.1512078 0.8240015 -0.08357872 -0.9918123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.005299265 0 -1 208 -1.6660125 -2 -3 101 0.006631038</internalNodes>
      <leafValues>-1.6006634 -0.23315436 -0.0783273 0.98447317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.0169991 0 -1 210 0.05776523 -2 -3 211 -0.008588094</internalNodes>
      <leafValues>-0.71785164 0.107852675 -0.5790831 0.76379347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0039951084 0 -1 212 0.0014434503 -2 -3 213 -0.017577004</internalNodes>
      <leafValues>-0.34893164 0.68227255 0.16323161 -0.72776103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0006688887 0 -1 215 0.04089381 -2 -3 216 0.0017801537</internalNodes>
      <leafValues>0.57246065 -0.48396894 -0.80436045 0.003956561</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 -0.4018982 0 -1 218 -0.0781225 -2 -3 219 -0.04581402</internalNodes>
      <leafValues>-1.3037428 1.9329866 -0.73883253 0.19763923</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.016066631 0 -1 221 0.001987682 -2 -3 222 -0.015574126</internalNodes>
      <leafValues>-0.4809005 0.24053118 0.98997444 0.12036631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.004591102 0 -1 224 -0.0063209306 -2 -3 225 0.0025606167</internalNodes>
      <leafValues>0.7498215 -0.021492098 -0.58112645 0.2191546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0013577263 0 -1 227 0.0007958008 -2 -3 44 0.055414744</internalNodes>
      <leafValues>0.009780757 0.76122236 -0.42220995 0.8246015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 -0.00026613247 0 -1 229 -0.017944518 -2 -3 230 0.0049869046</internalNodes>
      <leafValues>-0.6368357 0.3314906 -0.5842417 0.14543754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 -0.0021401588 0 -1 232 0.0020792647 -2 -3 233 0.0014614835</internalNodes>
      <leafValues>-0.031910494 0.7375702 -0.7362885 -0.002633533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 234 0.7601947 0 -1 235 -0.15543677 -2 -3 236 0.1582651</internalNodes>
      <leafValues>0.41948575 -0.26939029 1.0923778 -1.1986853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 237 0.0064735385 0 -1 238 -0.032353602 -2 -3 239 -0.11604908</internalNodes>
      <leafValues>-0.3529598 0.21128897 7.2711687 -1.4706504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 240 -0.005527527 0 -1 241 0.0069800112 -2 -3 242 -0.003054489</internalNodes>
      <leafValues>0.4754926 -0.5965716 0.42987737 -0.49646902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 -0.0028571566 0 -1 244 0.040624943 -2 -3 245 0.0026579185</internalNodes>
      <leafValues>0.63937026 -0.7938613 -0.5355176 0.09476363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 246 -0.011943195 0 -1 166 -0.0006451331 -2 -3 247 -0.0037455973</internalNodes>
      <leafValues>0.23971799 -0.2795141 0.047472034 -1.658487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.006187431 0 -1 249 -0.09497912 -2 -3 76 -0.10219574</internalNodes>
      <leafValues>0.77422875 -0.04725282 1.841825 -1.5926551</leafValues>
     </_>
     <_>
      <internalNodes>1 2 8 0.00970765 0 -1 250 0.0028301738 -2 -3 251 -0.0007654062</internalNodes>
      <leafValues>-0.4421579 0.25334743 0.593357 -0.12394756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 252 -0.0039958693 0 -1 253 0.073928475 -2 -3 254 0.00048948126</internalNodes>
      <leafValues>-0.962504 1.557565 -0.1782006 0.330628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 255 0.0010942236 0 -1 177 0.0008995916 -2 -3 256 -0.0032159784</internalNodes>
      <leafValues>-0.37968946 0.26371458 0.76588464 -0.09602906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0085130315 0 -1 258 0.055596903 -2 -3 259 -0.07191832</internalNodes>
      <leafValues>-1.6917346 3.1842961 -0.13383454 0.3817067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.001523539 0 -1 261 -0.004549128 -2 -3 262 0.0016186533</internalNodes>
      <leafValues>0.28527144 -0.6707911 -0.072730795 0.5019242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.0038374225 0 -1 264 -0.0063648066 -2 -3 265 -0.010276167</internalNodes>
      <leafValues>0.15499678 -0.50476736 0.5677403 -0.061743222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.059426427 0 -1 267 0.017430084 -2 -3 268 0.011345109</internalNodes>
      <leafValues>-0.028504102 -1.5631897 1.0469939 -1.3681405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.0068686847 0 -1 270 -0.17465979 -2 -3 271 -0.021982886</internalNodes>
      <leafValues>-0.75500077 0.0984816 1.2724135 -1.3234372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.050802037 0 -1 273 -0.0029084585 -2 -3 274 0.26238048</internalNodes>
      <leafValues>-0.7732507 -0.02313612 0.52033764 -1.1716524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.008139613 0 -1 275 -0.0053922096 -2 -3 276 0.0116452705</internalNodes>
      <leafValues>-1.480444 0.5037517 -0.28605947 0.28846225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.003912418 0 -1 278 -0.09591238 -2 -3 279 -0.029184503</internalNodes>
      <leafValues>0.9749182 -0.9527131 -1.0399911 0.10547539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 0.20979154 0 -1 281 -0.0021109518 -2 -3 282 0.012089247</internalNodes>
      <leafValues>0.2832258 -0.14547549 -1.0772027 1.195683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.17746183 0 -1 284 0.0025299517 -2 -3 285 -0.006649735</internalNodes>
      <leafValues>0.12098478 -0.5152882 0.46585476 -1.5874094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 -0.28700453 0 -1 287 -0.0071124826 -2 -3 288 -0.0008753266</internalNodes>
      <leafValues>-0.23350166 1.1040224 0.104084246 -0.3511033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.034589767 0 -1 197 0.0032770042 -2 -3 290 -0.0906084</internalNodes>
      <leafValues>-0.0637846 0.4579532 7.162358 -1.1891994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 -0.019128503 0 -1 292 0.12944523 -2 -3 293 -0.07732959</internalNodes>
      <leafValues>-0.97028303 -3.2513285 -0.38301206 0.12119872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.14554247 0 -1 295 -0.06943904 -2 -3 296 0.0027968688</internalNodes>
      <leafValues>7.2863426 0.579817 -0.3230304 0.12935825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 297 -0.03960731 0 -1 298 -0.037280515 -2 -3 299 -0.001403719</internalNodes>
      <leafValues>0.57726985 -0.6874327 0.36726776 -0.12022899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.001725651 0 -1 301 0.015316505 -2 -3 302 0.037135277</internalNodes>
      <leafValues>-0.27737656 0.45675808 -0.022183325 0.92927396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 0.061948083 0 -1 304 -0.010177856 -2 -3 305 -0.14686465</internalNodes>
      <leafValues>-1.338131 -0.041814253 -0.107419126 1.155012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 -0.0022745668 0 -1 307 -0.019642448 -2 -3 308 -0.0255097</internalNodes>
      <leafValues>0.34376365 -0.106548935 -6.435773 -1.4295826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 -0.19028746 0 -1 310 0.0013931768 -2 -3 311 -0.00024139011</internalNodes>
      <leafValues>-1.2955252 1.5619892 0.1488424 -0.26490998</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>45</maxWeakCount>
    <stageThreshold>-3.132737</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 312 -0.056916226 0 -1 313 -0.001999013 -2 -3 314 0.02090846</internalNodes>
      <leafValues>1.5972906 0.23026647 -1.0312237 -0.10670893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 -0.031111937 0 -1 316 -0.010024604 -2 -3 317 -0.014158427</internalNodes>
      <leafValues>-1.1228468 0.91195405 0.050487958 -0.9236563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.010296372 0 -1 318 0.006363297 -2 -3 319 0.010643512</internalNodes>
      <leafValues>-1.0033796 0.045872953 -0.21852957 0.83284944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.022191476 0 -1 193 -0.011383526 -2 -3 321 -0.04777389</internalNodes>
      <leafValues>0.06907877 -0.80380225 0.89813465 -0.24774557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.009934569 0 -1 323 -0.02829614 -2 -3 324 0.0013677455</internalNodes>
      <leafValues>0.18084319 -0.8516707 0.4831476 -0.5423738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.003957252 0 -1 325 0.06287337 -2 -3 326 -0.25622553</internalNodes>
      <leafValues>0.095163 0.9259881 -2.3325696 -0.2876263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 -0.0077173766 0 -1 328 0.00018431674 -2 -3 329 -0.005463167</internalNodes>
      <leafValues>-0.58697134 0.59888947 0.5011246 -0.51064974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 -0.004457484 0 -1 331 -0.003004537 -2 -3 332 0.10307291</internalNodes>
      <leafValues>-0.6898438 0.4918917 -0.42393446 0.49491927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 -0.0033842311 0 -1 334 0.021385677 -2 -3 242 -0.0031099028</internalNodes>
      <leafValues>-0.2990352 -1.2998327 0.80809957 -0.03425767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.012745197 0 -1 336 -0.24384412 -2 -3 337 -0.013316826</internalNodes>
      <leafValues>0.65101975 -0.37861153 0.7045943 -0.17219144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 -0.14080253 0 -1 339 0.007573276 -2 -3 340 -0.0007583989</internalNodes>
      <leafValues>-0.9528725 0.10775678 0.4436804 -0.14509526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0142060835 0 -1 341 0.0008229911 -2 -3 342 0.057696525</internalNodes>
      <leafValues>0.00999935 0.76432484 -0.40831596 0.63421404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.0071886554 0 -1 71 -0.00611174 -2 -3 343 -0.19283652</internalNodes>
      <leafValues>-1.0400587 0.11103373 10.0 -1.3600842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.08828216 0 -1 345 0.0012140439 -2 -3 346 -0.03764135</internalNodes>
      <leafValues>-0.19949697 0.4489083 4.4167666 -0.8997779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0015279739 0 -1 348 0.10626589 -2 -3 349 0.011933652</internalNodes>
      <leafValues>0.27905893 -0.48511156 -0.54298675 0.44284776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.0010577252 0 -1 113 0.0013920451 -2 -3 351 -0.0021141456</internalNodes>
      <leafValues>-0.791917 -0.042499233 -0.6561149 0.3868815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.015329359 0 -1 353 -0.06580361 -2 -3 170 -0.1355538</internalNodes>
      <leafValues>7.0652285 -1.0168868 -0.81155556 0.116962075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 -0.0007233263 0 -1 355 -0.008860379 -2 -3 356 -0.00038707966</internalNodes>
      <leafValues>-0.8480602 0.33712325 0.12716751 -0.5824573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.010676678 0 -1 358 -0.009369532 -2 -3 359 0.00079874933</internalNodes>
      <leafValues>1.2477747 -0.1812279 -0.33883506 0.20842955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 0.004365322 0 -1 360 -0.014011385 -2 -3 361 -0.047965024</internalNodes>
      <leafValues>0.28687826 -0.18224365 5.3431005 -1.0225385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.12292978 0 -1 363 0.036363535 -2 -3 364 0.0088605955</internalNodes>
      <leafValues>-1.1715628 2.7359915 -0.22802266 0.2606678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.04943965 0 -1 366 -0.14776464 -2 -3 367 -0.058491413</internalNodes>
      <leafValues>0.8141366 -0.0372955 1.3122519 -1.7497803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.044556182 0 -1 369 -0.0021439595 -2 -3 370 -0.017241802</internalNodes>
      <leafValues>0.1503464 -0.35199502 -0.84050727 0.886406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.019625107 0 -1 372 -0.016919049 -2 -3 373 -0.00016120878</internalNodes>
      <leafValues>-7.4593716 -1.5665685 0.1718428 -0.31245872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.026203938 0 -1 375 0.007998174 -2 -3 376 -0.0052420697</internalNodes>
      <leafValues>-0.16640157 0.26039696 -1.4152173 9.228526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 19 0.0048932997 0 -1 377 0.0021606844 -2 -3 378 -0.0028261528</internalNodes>
      <leafValues>-0.5987911 0.025622593 0.88827986 -0.01007871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.0007539134 0 -1 380 -0.0057847174 -2 -3 111 -0.00018893156</internalNodes>
      <leafValues>-1.5430169 -0.15078314 0.5034374 -0.39891472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.15398668 0 -1 382 0.003124338 -2 -3 383 0.0007044848</internalNodes>
      <leafValues>0.17167379 1.2239766 -0.3092173 0.15728211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 384 -0.075206235 0 -1 385 0.030252513 -2 -3 386 0.043849334</internalNodes>
      <leafValues>-0.27412975 0.632423 0.32810658 -2.123533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 0.0056098653 0 -1 388 0.00091907295 -2 -3 389 -0.17808448</internalNodes>
      <leafValues>-0.07440684 0.40391487 -0.9584654 9.42497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 390 -0.0012103268 0 -1 391 0.007776152 -2 -3 392 0.00061347504</internalNodes>
      <leafValues>0.49189922 -0.5438631 -0.39876214 0.1096459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 0.08555074 0 -1 394 0.09827466 -2 -3 395 -0.007865942</internalNodes>
      <leafValues>-0.11387513 0.543749 2.3997197 -0.3978884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 0.07010715 0 -1 397 -0.007304723 -2 -3 4 -0.015674211</internalNodes>
      <leafValues>-1.3595585 0.15362956 -1.026604 -0.12282852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.055675328 0 -1 399 0.041848764 -2 -3 400 -0.2301073</internalNodes>
      <leafValues>-1.002221 -9.091622 -0.9051371 0.077609584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.054221995 0 -1 402 -0.07004264 -2 -3 242 0.0020917102</internalNodes>
      <leafValues>8.524348 1.0350131 -0.17005545 0.3060242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 403 -0.024893783 0 -1 404 -0.012975673 -2 -3 405 0.0063720383</internalNodes>
      <leafValues>-6.686005 -1.5806595 -0.17806204 0.22281511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 406 0.18442835 0 -1 407 -0.0005192027 -2 -3 408 -0.0020679787</internalNodes>
      <leafValues>0.2948545 -0.14371835 -1.0193669 7.6621413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 0.0059677335 0 -1 410 -0.0064016073 -2 -3 411 -0.010767426</internalNodes>
      <leafValues>0.06375175 -1.39149 0.10324808 -1.1782533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 412 -0.02939704 0 -1 413 -0.38304594 -2 -3 414 -0.43954635</internalNodes>
      <leafValues>-7.7423944 -1.3311214 8.199116 0.008684419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.10326269 0 -1 416 -0.01642537 -2 -3 417 0.0173974</internalNodes>
      <leafValues>-6.032976 -1.1892214 0.07284901 -0.654901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.0025363176 0 -1 115 0.0009041494 -2 -3 419 -0.0028976686</internalNodes>
      <leafValues>-0.5297429 0.17471056 0.42155135 -0.16742115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.054407544 0 -1 421 -0.015107812 -2 -3 422 0.057661563</internalNodes>
      <leafValues>-0.8494255 0.0037943176 1.0230926 8.146096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 -0.002921121 0 -1 110 0.008886091 -2 -3 424 -0.006363935</internalNodes>
      <leafValues>-0.1814093 0.56173134 -1.1272644 -0.0888229</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.033655297 0 -1 425 0.17607808 -2 -3 426 -0.01699584</internalNodes>
      <leafValues>0.032934863 9.740957 0.2883745 -1.2384515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.0017052435 0 -1 428 -0.005779244 -2 -3 429 0.0024438235</internalNodes>
      <leafValues>0.2495382 -0.24758862 0.63996667 -0.4074801</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>51</maxWeakCount>
    <stageThreshold>-2.8631985</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 430 -0.018566377 0 -1 99 -0.008096123 -2 -3 431 0.0148872705</internalNodes>
      <leafValues>1.5174644 0.19856115 -0.7733512 0.15269461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 4 -0.014493855 0 -1 42 0.014196545 -2 -3 432 0.022447962</internalNodes>
      <leafValues>-0.18045145 1.0136628 -0.7692587 0.15267338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.10238113 0 -1 434 0.0068198983 -2 -3 435 -0.01669089</internalNodes>
      <leafValues>-0.76751834 0.16151512 0.9377719 -0.23921517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.0011132162 0 -1 437 0.001083513 -2 -3 0 0.04277546</internalNodes>
      <leafValues>-0.7081412 0.37257013 -0.34191585 0.77061784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0009864955 0 -1 367 -0.012028995 -2 -3 438 0.20707136</internalNodes>
      <leafValues>0.5443473 -0.22385111 -0.7901143 1.405824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.009164825 0 -1 422 0.024392057 -2 -3 440 -0.014083795</internalNodes>
      <leafValues>-0.6777503 0.14648458 0.6622732 -0.17817314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 -0.0007320413 0 -1 442 -0.0039513195 -2 -3 443 -0.0010786277</internalNodes>
      <leafValues>0.67887896 -0.20818292 -0.14249708 -0.9319166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 0.00080315385 0 -1 444 0.013230786 -2 -3 286 0.20832564</internalNodes>
      <leafValues>-0.7006343 0.049836725 0.10406402 1.0306156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 -0.3802691 0 -1 446 0.018526763 -2 -3 447 -0.041007366</internalNodes>
      <leafValues>-1.4291893 0.5476138 1.1024435 -0.018063584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.003366212 0 -1 449 -0.043425627 -2 -3 450 -0.0129916705</internalNodes>
      <leafValues>-0.7141713 0.4233623 0.43226713 -0.45681834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 -0.015148248 0 -1 452 0.002243741 -2 -3 453 -0.0031138053</internalNodes>
      <leafValues>-0.13636504 1.0453213 0.22656664 -0.39370996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0073332987 0 -1 455 0.07007279 -2 -3 456 -0.0027179997</internalNodes>
      <leafValues>-1.7386463 0.020730734 -0.6297898 0.17184572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 -0.007128224 0 -1 458 -0.005936184 -2 -3 459 -0.11538337</internalNodes>
      <leafValues>-0.9294738 0.6499359 -0.9242638 -0.07797711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 -0.0037305648 0 -1 461 -0.30665395 -2 -3 462 0.106567875</internalNodes>
      <leafValues>0.5842525 -1.3220448 0.16856462 -0.59301555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0011985785 0 -1 463 0.0021660659 -2 -3 464 0.12204798</internalNodes>
      <leafValues>-0.7102014 0.19250324 0.2474632 -1.0608113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.051421203 0 -1 466 0.10338262 -2 -3 406 0.07433526</internalNodes>
      <leafValues>-0.18202482 0.5640885 1.0741488 -0.30317348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 -0.00638887 0 -1 468 0.010092228 -2 -3 233 0.0016610685</internalNodes>
      <leafValues>0.0880338 0.8616101 -0.63613516 -0.024488792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.05635655 0 -1 271 -0.0100960415 -2 -3 470 -0.0025187626</internalNodes>
      <leafValues>0.40847117 -0.5227583 0.5411694 -0.10328623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.0034989903 0 -1 71 -0.003313991 -2 -3 255 -0.002376639</internalNodes>
      <leafValues>-1.0502878 -0.08578221 -0.6989408 0.50110626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 -0.020601567 0 -1 472 -0.018620294 -2 -3 473 0.086642236</internalNodes>
      <leafValues>1.6280937 -1.3515953 0.08974207 -0.81334674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -5.3793454e-05 0 -1 474 -0.025140781 -2 -3 475 -0.00096792623</internalNodes>
      <leafValues>-0.7985601 0.22415589 0.17848699 -0.63813907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 0.002463139 0 -1 476 -0.006791518 -2 -3 477 0.0048667626</internalNodes>
      <leafValues>0.11678402 -0.41049516 0.16212146 1.3940879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.004480744 0 -1 479 -0.05100054 -2 -3 480 -0.0119751915</internalNodes>
      <leafValues>9.644437 -1.0070618 -0.9633941 0.089606285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 85 0.007132086 0 -1 83 -0.0011216304 -2 -3 481 -0.105040014</internalNodes>
      <leafValues>0.20611462 -0.21378295 1.9006965 -1.395657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 0.0012128528 0 -1 483 0.0025152382 -2 -3 484 0.015476155</internalNodes>
      <leafValues>-0.372971 0.18041968 0.39153397 -0.47115356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 0.00023750425 0 -1 486 -0.007074847 -2 -3 487 0.0012853562</internalNodes>
      <leafValues>0.1526966 -0.44039425 0.36690322 -0.50133383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.07663055 0 -1 489 0.09636924 -2 -3 490 -0.00797555</internalNodes>
      <leafValues>0.14311047 -0.58032113 0.70973146 -0.9870704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.017569784 0 -1 492 0.016096976 -2 -3 493 -0.10263951</internalNodes>
      <leafValues>-1.901297 2.317146 0.66206217 -0.0526867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 252 -0.0030718078 0 -1 494 0.043605816 -2 -3 495 -0.028341807</internalNodes>
      <leafValues>-0.66820914 6.555923 -0.946484 0.10467075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.03322692 0 -1 497 -0.02294672 -2 -3 498 0.0049991026</internalNodes>
      <leafValues>0.811781 -0.71127796 -0.14226055 0.34217975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.008862931 0 -1 500 -0.04068944 -2 -3 501 0.03477517</internalNodes>
      <leafValues>0.8956861 -0.026764592 -1.3917211 -10.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 -0.0015434378 0 -1 503 0.0022986177 -2 -3 504 -0.0066097407</internalNodes>
      <leafValues>-0.05688679 0.49709463 0.32955068 -0.42482805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.012167352 0 -1 506 -0.0076139513 -2 -3 507 0.0025291033</internalNodes>
      <leafValues>0.19765776 -0.31340978 0.6680212 -0.41235948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 -0.1360994 0 -1 509 -0.09067704 -2 -3 510 0.0023615928</internalNodes>
      <leafValues>0.3658999 2.8036435 0.0031737876 -0.60125476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.019954393 0 -1 512 0.009762635 -2 -3 513 0.068642996</internalNodes>
      <leafValues>0.09945962 -0.58068264 -1.2059256 2.390613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 0.0002659334 0 -1 514 -0.0014779569 -2 -3 71 -0.005121609</internalNodes>
      <leafValues>0.09563802 -0.54298234 -0.93998617 0.24111238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 515 -0.24613471 0 -1 516 -0.056367867 -2 -3 313 -0.0011426599</internalNodes>
      <leafValues>0.9351067 -1.7635944 0.19969812 -0.18315269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 -0.10662879 0 -1 518 -0.16177553 -2 -3 519 0.0034426292</internalNodes>
      <leafValues>1.6070753 -0.74295723 0.0172265 -0.6825437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 0.0006953671 0 -1 521 0.005187696 -2 -3 522 -0.025343481</internalNodes>
      <leafValues>-0.24760202 0.39079046 -0.16784778 0.436841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 523 -0.09181321 0 -1 524 -0.016558697 -2 -3 525 -0.0052431617</internalNodes>
      <leafValues>7.903993 -0.7964783 0.53487694 -0.038978904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 -0.052209683 0 -1 527 0.013935965 -2 -3 528 0.0016535902</internalNodes>
      <leafValues>-1.5684618 -6.6413136 0.13305837 -0.272457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 0.07953718 0 -1 530 -0.020791125 -2 -3 531 0.10112502</internalNodes>
      <leafValues>0.32883683 -0.092560925 -1.1836858 -9.538696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.06997837 0 -1 533 -0.07065177 -2 -3 534 0.0048956918</internalNodes>
      <leafValues>0.94564915 -0.17226355 0.47084114 -0.45534953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 -0.21106899 0 -1 536 -0.0060865516 -2 -3 537 0.49573326</internalNodes>
      <leafValues>0.3254168 -0.08613619 -1.2491463 0.95506674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 -0.07138948 0 -1 539 -0.0049962285 -2 -3 439 -0.013738895</internalNodes>
      <leafValues>0.42721486 -0.7300121 0.8751674 0.020403132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 0.04534012 0 -1 53 0.0024006781 -2 -3 541 -0.0046510315</internalNodes>
      <leafValues>-0.31993884 0.088943645 5.1924872 1.0608718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0002105094 0 -1 543 -0.0019311884 -2 -3 544 -0.013560923</internalNodes>
      <leafValues>-0.46383792 0.29149106 0.3192717 -0.37620914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.006172293 0 -1 333 0.1694259 -2 -3 546 0.0192095</internalNodes>
      <leafValues>-1.2605637 1.1648686 0.0571897 -0.86448824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 0.0041449023 0 -1 547 -0.0013512908 -2 -3 548 0.027223065</internalNodes>
      <leafValues>0.27597156 -0.10365465 -0.974712 0.47874835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 -0.013895975 0 -1 550 0.01020576 -2 -3 551 0.00064985984</internalNodes>
      <leafValues>0.009506885 1.0079055 -0.24241804 0.22337379</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -0.0034807767 0 -1 553 -0.28710032 -2 -3 554 0.01609408</internalNodes>
      <leafValues>1.2517049 -0.7135767 0.13426642 -0.59784395</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>50</maxWeakCount>
    <stageThreshold>-2.799853</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 555 -0.01697255 0 -1 104 -0.00986472 -2 -3 556 0.018699456</internalNodes>
      <leafValues>1.3992952 -0.09658725 -0.9339579 -0.008478568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.026154637 0 -1 558 0.029309554 -2 -3 559 0.0065899123</internalNodes>
      <leafValues>0.030643173 1.1472696 -0.8105275 0.13369183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.049800895 0 -1 561 0.018341882 -2 -3 562 0.008540301</internalNodes>
      <leafValues>-0.34170637 0.6291661 -0.9489511 -0.17205232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.004361771 0 -1 563 0.017877871 -2 -3 564 0.00079571316</internalNodes>
      <leafValues>-0.7022172 0.03030662 -0.2050576 0.7727464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 565 -0.0081459405 0 -1 566 -0.032116994 -2 -3 567 -0.013061453</internalNodes>
      <leafValues>0.9839564 0.14719807 0.20299675 -0.5223763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 -0.00030060273 0 -1 569 -0.014177529 -2 -3 570 -0.15173385</internalNodes>
      <leafValues>-0.6147803 0.37792525 -0.8838426 0.0020451164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 -0.054526012 0 -1 572 0.45718944 -2 -3 573 0.017881017</internalNodes>
      <leafValues>-1.0302837 7.9953723 -0.10488916 0.55434567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.9121298 0 -1 575 -0.08738844 -2 -3 576 0.07693153</internalNodes>
      <leafValues>6.372629 -1.8979303 0.13427897 -0.76443815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.004934702 0 -1 150 0.001596856 -2 -3 244 0.039020654</internalNodes>
      <leafValues>-0.47823715 0.23516515 0.55542034 -0.41943073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.08703975 0 -1 579 0.0020899568 -2 -3 580 -0.047709092</internalNodes>
      <leafValues>-0.06183873 0.89384115 -0.72998 0.0075037135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.011195583 0 -1 203 0.0052248086 -2 -3 581 -0.0029053634</internalNodes>
      <leafValues>-0.5085297 0.2361182 0.7953428 -0.55067796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 -0.00024126013 0 -1 582 0.0002849927 -2 -3 583 0.019740794</internalNodes>
      <leafValues>-0.24447194 0.46821067 -0.7041498 0.1473257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.00062962004 0 -1 585 0.016818048 -2 -3 586 -0.0009864153</internalNodes>
      <leafValues>-0.2015354 -1.2258186 0.3728498 -0.327249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 0.0070222532 0 -1 588 0.0026399607 -2 -3 589 -0.016857605</internalNodes>
      <leafValues>-0.24310717 0.26273412 -0.024998736 -1.8798008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 -0.15414777 0 -1 591 0.04569768 -2 -3 592 -0.0012800468</internalNodes>
      <leafValues>1.197837 -0.3668315 0.29975808 -0.25150606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.1936112 0 -1 594 -0.00056727324 -2 -3 595 -0.007853001</internalNodes>
      <leafValues>0.20080549 -0.28323916 -2.9739804 1.7581098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 -0.019812107 0 -1 597 -0.014169922 -2 -3 598 -0.007882457</internalNodes>
      <leafValues>0.21934971 -1.2715563 -1.1800292 0.10581597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0045095826 0 -1 599 0.082638375 -2 -3 600 0.0020962935</internalNodes>
      <leafValues>0.09817809 1.3967443 -0.58298784 0.066524275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0073846625 0 -1 602 0.10154547 -2 -3 603 -0.007744469</internalNodes>
      <leafValues>-1.3440777 2.7016263 -0.6222758 0.10388909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.016635276 0 -1 604 -0.15676412 -2 -3 605 0.096315175</internalNodes>
      <leafValues>-1.0504564 0.071312845 -1.5761324 0.92175657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 -0.0013319975 0 -1 88 0.00093085156 -2 -3 607 0.37855452</internalNodes>
      <leafValues>-0.09686172 0.43301213 -0.50843745 0.41434696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.00079052337 0 -1 115 -0.0049684322 -2 -3 115 0.005487426</internalNodes>
      <leafValues>0.41045302 -0.44011226 0.012241133 0.7220764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.23745617 0 -1 609 -0.0072615026 -2 -3 610 0.21427092</internalNodes>
      <leafValues>-1.3303432 0.07347506 -1.0677229 10.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00037339726 0 -1 612 0.0014109423 -2 -3 172 0.0016798219</internalNodes>
      <leafValues>-0.5197319 0.123531364 0.36957404 -0.5014485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.049687464 0 -1 613 -0.006096851 -2 -3 614 0.0021702347</internalNodes>
      <leafValues>1.6163238 -0.33867133 -0.3612442 0.1114628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 615 -0.13176635 0 -1 616 0.05256179 -2 -3 617 0.06005714</internalNodes>
      <leafValues>-1.1606325 -0.11493559 0.10996669 -1.3723353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 618 0.041831255 0 -1 619 0.0033951087 -2 -3 620 -0.056618057</internalNodes>
      <leafValues>-0.36988035 0.15913622 0.93301094 -0.8098484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.09366341 0 -1 97 0.005981423 -2 -3 296 0.005478733</internalNodes>
      <leafValues>-0.28318325 0.2296349 -0.20802213 0.8123536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 0.0041691614 0 -1 622 -0.00040878775 -2 -3 623 0.08520217</internalNodes>
      <leafValues>0.28352195 -0.15151018 -1.212002 0.047199324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 -0.0027408528 0 -1 625 0.086570285 -2 -3 626 0.07293819</internalNodes>
      <leafValues>0.07825653 0.96440697 -0.07901408 -0.8844207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.003952412 0 -1 628 0.047262006 -2 -3 629 0.09872511</internalNodes>
      <leafValues>-0.7688945 0.37692085 0.06105215 1.6117288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.0006202456 0 -1 630 -0.11390085 -2 -3 631 0.028693955</internalNodes>
      <leafValues>0.5265174 -0.01467394 -0.47697264 0.29409713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 0.00999058 0 -1 633 0.0007746453 -2 -3 634 -0.001088343</internalNodes>
      <leafValues>-0.25766537 0.16014603 0.80676746 0.0030764835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0068694004 0 -1 636 -0.100388035 -2 -3 47 -0.006446112</internalNodes>
      <leafValues>2.3086922 -1.0229884 0.313803 -0.08769015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0061210203 0 -1 638 -0.020640552 -2 -3 639 -0.003426599</internalNodes>
      <leafValues>0.84926355 -0.19164345 0.7244202 -0.04487767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 0.080867246 0 -1 641 0.008380871 -2 -3 642 -0.010331442</internalNodes>
      <leafValues>-0.015965044 -0.9566892 -0.7796812 0.8982506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0048377505 0 -1 644 0.0006800664 -2 -3 645 -0.00073849276</internalNodes>
      <leafValues>-0.056344055 -0.8937876 0.28212887 -0.15716745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.007155602 0 -1 647 -0.0009070907 -2 -3 648 -0.0023024338</internalNodes>
      <leafValues>0.13575199 -0.49296975 0.70859295 -0.08932695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.080227315 0 -1 457 -0.0012523776 -2 -3 650 0.50972724</internalNodes>
      <leafValues>0.2321387 -0.15527123 -1.3397423 1.3870256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.13425541 0 -1 652 0.007677695 -2 -3 603 0.0072652437</internalNodes>
      <leafValues>-0.3374844 0.37723273 0.2724992 -0.7654157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 -0.025988106 0 -1 654 0.0015006984 -2 -3 655 -0.30258536</internalNodes>
      <leafValues>-0.08967032 0.295664 2.4320304 -0.564641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 -0.015106911 0 -1 657 0.025724798 -2 -3 658 0.26925987</internalNodes>
      <leafValues>-1.394844 1.6264813 0.021444255 8.803931</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.011775784 0 -1 660 0.0014502599 -2 -3 19 -0.03352532</internalNodes>
      <leafValues>0.10828313 -0.35116428 -4.5223546 -1.1722974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 -0.06798975 0 -1 320 -0.064550854 -2 -3 662 0.013522495</internalNodes>
      <leafValues>1.8239832 -1.7397037 -0.047949634 0.5099163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 0.0056036552 0 -1 663 0.010265157 -2 -3 664 -0.11754134</internalNodes>
      <leafValues>-0.039290152 0.54828054 0.899927 -1.2265596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.041915517 0 -1 212 0.0054890537 -2 -3 665 0.017341364</internalNodes>
      <leafValues>-0.07393601 0.37339687 -0.76275945 -0.0692864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.00035149988 0 -1 667 -0.01092711 -2 -3 668 -0.0006961843</internalNodes>
      <leafValues>-0.15231995 0.37641078 0.18128961 -0.44120735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.015580747 0 -1 670 0.005494814 -2 -3 671 0.011076711</internalNodes>
      <leafValues>0.007180149 0.6006502 -0.10580245 -0.96315956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00618318 0 -1 673 -0.010751782 -2 -3 674 0.53225744</internalNodes>
      <leafValues>-0.19892018 0.18747097 -0.8979904 2.6975439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 -0.08321239 0 -1 297 -0.010674529 -2 -3 676 -0.00963082</internalNodes>
      <leafValues>-0.60823363 7.8502436 -1.3657494 0.07363956</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>57</maxWeakCount>
    <stageThreshold>-2.6017127</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 312 -0.06371661 0 -1 677 0.0025700838 -2 -3 678 0.06516121</internalNodes>
      <leafValues>0.09606231 1.4264293 -0.7740303 0.02970297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 0.027373238 0 -1 680 -0.0111055095 -2 -3 681 0.01947996</internalNodes>
      <leafValues>0.078885816 -0.74184865 -0.0025143034 1.0558705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 28 -0.029253282 0 -1 682 0.00047178037 -2 -3 173 -0.005123565</internalNodes>
      <leafValues>-0.8737339 0.7079678 0.16130535 -0.610529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.0032007368 0 -1 207 0.0024096589 -2 -3 684 -0.05220038</internalNodes>
      <leafValues>-0.19683966 0.5557188 0.6622692 -0.72883964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 189 0.010006783 0 -1 685 -0.12946574 -2 -3 686 -0.03352855</internalNodes>
      <leafValues>0.28631222 -0.56642514 -0.7470885 0.4354639</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.043448627 0 -1 688 -0.17586422 -2 -3 689 0.005360849</internalNodes>
      <leafValues>0.75794023 -1.1373062 -0.38341746 0.30382395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.01150096 0 -1 690 -0.0019432879 -2 -3 691 -0.0050955466</internalNodes>
      <leafValues>-1.2549418 -0.20312093 -0.75695 0.45702156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.001005963 0 -1 693 0.0005238195 -2 -3 694 0.08025487</internalNodes>
      <leafValues>-0.5597005 0.18419139 0.56392276 -0.4521603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 -0.0014308712 0 -1 213 -0.03574427 -2 -3 695 -0.032129273</internalNodes>
      <leafValues>0.21937779 -0.9764694 0.45293352 -0.11494167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.006010785 0 -1 116 -0.0065668067 -2 -3 696 -0.015150772</internalNodes>
      <leafValues>0.22195385 -0.5026664 1.0157102 -0.11938378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 0.0037015467 0 -1 71 0.0045618415 -2 -3 698 0.08378563</internalNodes>
      <leafValues>0.14193824 -1.0237443 -1.4716461 -0.071160555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.53294754 0 -1 700 -0.0012824952 -2 -3 701 -0.00086065906</internalNodes>
      <leafValues>0.07289613 -0.54790246 1.4925823 0.22143824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0063430704 0 -1 702 -0.0066107544 -2 -3 703 0.0030959283</internalNodes>
      <leafValues>0.3706308 -0.15474258 -1.3243237 -3.055209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 0.005430082 0 -1 705 0.0271582 -2 -3 706 0.0024700281</internalNodes>
      <leafValues>-0.02665288 0.6893916 -0.6158163 -1.8641887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.00094761513 0 -1 456 0.017263273 -2 -3 707 0.009455174</internalNodes>
      <leafValues>-0.12555669 -1.281332 -0.19412771 0.49989775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 237 0.0046274434 0 -1 708 0.0061023235 -2 -3 292 0.027692586</internalNodes>
      <leafValues>0.11842717 -0.7079809 -1.6507055 -0.09849002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.004827333 0 -1 710 -0.018588275 -2 -3 709 -0.00012071588</internalNodes>
      <leafValues>0.38329953 -0.910607 0.29285985 -0.18439035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 -0.015584804 0 -1 712 -0.07773584 -2 -3 713 -0.082007915</internalNodes>
      <leafValues>1.0539463 -1.110575 -1.0358897 0.09193357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.00133806 0 -1 331 -0.0016203639 -2 -3 714 -0.0009714317</internalNodes>
      <leafValues>-0.46193695 0.4477874 0.09439912 -0.45915985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 715 0.0038240384 0 -1 716 0.007196719 -2 -3 717 -0.0034471466</internalNodes>
      <leafValues>-0.04566338 -0.689612 0.4922533 -0.44632772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 -0.103296146 0 -1 719 0.006250776 -2 -3 720 -0.012540678</internalNodes>
      <leafValues>-0.5602331 0.114540935 0.29975903 -0.4746632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 -0.00053504726 0 -1 721 0.0051257834 -2 -3 722 -0.039619595</internalNodes>
      <leafValues>-0.13529256 0.49772164 0.40772137 -0.43506685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 723 -0.0014921548 0 -1 724 -0.102163985 -2 -3 173 0.004862139</internalNodes>
      <leafValues>-0.7963091 0.26145846 -0.36803022 0.53269696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 -0.017144699 0 -1 725 0.0044856854 -2 -3 726 0.0011475051</internalNodes>
      <leafValues>0.60728943 -0.5705067 0.030524064 -0.42299113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.00072673225 0 -1 691 -0.008725731 -2 -3 727 -0.06662285</internalNodes>
      <leafValues>-0.7200632 0.19155832 -1.1665767 -0.13279472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.1627121 0 -1 729 0.009377742 -2 -3 730 -0.0022028596</internalNodes>
      <leafValues>0.6041053 2.3842564 0.23581466 -0.21410501</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18681383 0 -1 732 -0.017085146 -2 -3 733 -0.02284505</internalNodes>
      <leafValues>0.17327443 -1.2591982 -0.77838355 0.09199868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.011071639 0 -1 735 0.0030814556 -2 -3 736 -0.14263454</internalNodes>
      <leafValues>-1.2593116 -0.0429696 -1.2760003 0.0721575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.10416298 0 -1 738 0.011347728 -2 -3 739 0.0011753155</internalNodes>
      <leafValues>0.018915707 -0.6171352 0.10047914 1.2553741</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 -0.040117953 0 -1 741 -0.013364479 -2 -3 742 0.00058636675</internalNodes>
      <leafValues>0.5661435 -0.14126125 -0.34206793 0.13590564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 -0.007853612 0 -1 743 0.25437143 -2 -3 456 0.001657</internalNodes>
      <leafValues>-1.147347 -7.811422 -0.23829316 0.2023267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 -0.039087877 0 -1 745 0.0038453175 -2 -3 190 -0.00095961336</internalNodes>
      <leafValues>-1.4254535 -0.05440675 0.3103708 -0.10698567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.00023137889 0 -1 746 -0.0072770165 -2 -3 747 -0.04428647</internalNodes>
      <leafValues>-0.8126149 0.16708611 -1.0116546 -0.15884934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.0040303785 0 -1 749 -0.015368188 -2 -3 750 0.0071728574</internalNodes>
      <leafValues>0.93569934 -0.14876093 -0.25210848 0.29760078</leafValues>
     </_>
     <_>
      <internalNodes>1 2 11 -0.22663313 0 -1 751 -0.18388045 -2 -3 197 -0.008624795</internalNodes>
      <leafValues>4.5855713 -1.0099431 0.44559276 -0.049998287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 752 -0.12053593 0 -1 427 0.0017317055 -2 -3 753 0.014959192</internalNodes>
      <leafValues>-0.12992421 0.34985408 0.92034554 7.7432923</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.027595311 0 -1 755 -0.050047997 -2 -3 364 0.06360801</internalNodes>
      <leafValues>-4.780375 -0.96853894 0.047890387 -1.9047211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.006566402 0 -1 121 0.019224662 -2 -3 757 0.0019570854</internalNodes>
      <leafValues>0.11023598 -0.40944338 -1.8924067 -0.4445633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 758 -0.016959101 0 -1 759 -0.007941093 -2 -3 760 -0.008937471</internalNodes>
      <leafValues>-1.158312 9.363154 0.044737898 -1.1643724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 761 0.07494281 0 -1 141 -0.026121017 -2 -3 762 0.09957195</internalNodes>
      <leafValues>0.34142646 -0.11285955 1.202765 7.588379</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 0.016471565 0 -1 764 -0.0073416946 -2 -3 505 0.005232283</internalNodes>
      <leafValues>-1.2893556 -0.00951705 0.33783343 1.7759659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 -0.008230021 0 -1 766 -0.09031192 -2 -3 767 -0.07361694</internalNodes>
      <leafValues>-0.58926344 0.42901546 -0.24585497 0.36104926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 0.00023603847 0 -1 409 -0.0011533372 -2 -3 547 -0.0063259974</internalNodes>
      <leafValues>0.12213023 -0.3796011 0.8334597 0.08417913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 -0.006416253 0 -1 701 -0.0011167713 -2 -3 770 -0.004395106</internalNodes>
      <leafValues>0.5751799 -0.1289088 0.29134148 -0.2865457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.0050172107 0 -1 772 -0.008142607 -2 -3 773 -0.05013584</internalNodes>
      <leafValues>0.16855201 -0.3410499 1.0511777 0.120224394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 -0.18298273 0 -1 775 0.031760648 -2 -3 776 -0.024242885</internalNodes>
      <leafValues>-0.879315 10.0 -0.5491713 0.09440496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -0.00982677 0 -1 778 -0.007626843 -2 -3 779 0.07983516</internalNodes>
      <leafValues>-0.7363639 0.57981026 -0.055722214 -1.1936305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 0.007009291 0 -1 781 0.007479298 -2 -3 782 0.021037916</internalNodes>
      <leafValues>-0.22598788 0.15245084 -1.2582202 0.23085935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 -0.017597418 0 -1 784 -0.020220554 -2 -3 345 0.0017546639</internalNodes>
      <leafValues>0.26764235 -1.6527126 -0.13819589 0.21899891</leafValues>
     </_>
     <_>
      <internalNodes>1 2 785 0.027301883 0 -1 431 -0.010798156 -2 -3 786 -0.32250202</internalNodes>
      <leafValues>0.6124179 -0.023610163 3.205545 -1.1017529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 -0.13505393 0 -1 362 -0.15641263 -2 -3 788 0.08130132</internalNodes>
      <leafValues>7.5025735 -0.78825855 0.090216145 -0.5601221</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.05951961 0 -1 790 0.013519416 -2 -3 791 0.0030881062</internalNodes>
      <leafValues>0.02966263 -0.5236202 0.11170769 2.6923268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.0004071074 0 -1 793 0.00047857585 -2 -3 794 -0.00012578617</internalNodes>
      <leafValues>-0.480526 0.04265731 0.35655472 -0.15239735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 0.49165553 0 -1 796 -0.27976137 -2 -3 797 0.0006038459</internalNodes>
      <leafValues>-0.89683664 0.020990927 9.211728 1.2388365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.008165956 0 -1 799 -0.027727433 -2 -3 800 -0.0060646213</internalNodes>
      <leafValues>3.8174846 0.47721896 0.15075485 -0.23250775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 0.029505428 0 -1 802 -0.09118965 -2 -3 188 -0.0064673196</internalNodes>
      <leafValues>-0.10479976 0.3092291 7.5513263 0.71010995</leafValues>
     </_>
     <_>
      <internalNodes>0 1 803 -0.07954721 -1 -2 804 0.01645611</internalNodes>
      <leafValues>7.1776886 0.024247468 -0.9037783</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>55</maxWeakCount>
    <stageThreshold>-2.492507</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 805 -0.023920648 0 -1 806 0.0043583 -2 -3 807 -0.021948483</internalNodes>
      <leafValues>-0.016 1.2590182 0.1529052 -0.80851066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.022416042 0 -1 322 0.010894822 -2 -3 808 -0.0006701566</internalNodes>
      <leafValues>-0.9486609 -0.055622783 0.9454783 -0.17457281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.019169094 0 -1 477 0.0066758245 -2 -3 809 0.02020234</internalNodes>
      <leafValues>-0.72032815 0.21072665 0.6949731 -0.37146434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.004453799 0 -1 810 -0.00021175659 -2 -3 811 -0.00569368</internalNodes>
      <leafValues>0.688836 -0.28789124 0.06049094 -0.6738957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 -0.0024961554 0 -1 812 0.008707738 -2 -3 813 0.37875664</internalNodes>
      <leafValues>-0.30651176 0.4325711 -0.6436293 1.1400787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 0.044945426 0 -1 434 0.0041362997 -2 -3 814 -0.5628033</internalNodes>
      <leafValues>-0.5842033 0.03473257 -2.187947 0.6504378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.0010841433 0 -1 815 0.0012410196 -2 -3 505 -0.01832059</internalNodes>
      <leafValues>-0.056649495 0.6277887 0.3479109 -0.7341656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.01190096 0 -1 817 0.026809132 -2 -3 818 -0.00023418029</internalNodes>
      <leafValues>-1.3479664 0.108875215 0.25826865 -0.34743944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 -0.077667244 0 -1 109 -0.0048544668 -2 -3 820 -0.005122342</internalNodes>
      <leafValues>0.8423791 0.060723424 -1.0072482 -0.080916904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 -0.024601566 0 -1 822 -0.011132776 -2 -3 115 0.0052349414</internalNodes>
      <leafValues>0.16514027 -2.382362 -0.106580585 0.4180993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 -0.015366424 0 -1 824 0.029418744 -2 -3 825 -0.039026752</internalNodes>
      <leafValues>-0.71791214 0.66272646 -0.47765326 0.22579049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.005011472 0 -1 826 0.0007851073 -2 -3 827 -0.0014942391</internalNodes>
      <leafValues>-0.40567014 0.36392388 0.36359084 -0.48295355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 0.0058693886 0 -1 96 -0.020171463 -2 -3 506 0.026991783</internalNodes>
      <leafValues>0.96149224 -0.0057077543 -1.2928082 0.52724713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 0.01673507 0 -1 830 0.001695467 -2 -3 831 -0.012495719</internalNodes>
      <leafValues>-0.245028 0.24391784 0.50278765 -1.1635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.025490277 0 -1 172 -0.002514774 -2 -3 242 -0.001730297</internalNodes>
      <leafValues>-0.8093374 -0.0042168084 1.2373827 0.017552711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 833 0.10953164 0 -1 345 0.0021231505 -2 -3 447 -0.051119085</internalNodes>
      <leafValues>-0.15835781 0.3963838 0.8705298 -0.940685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 0.038685605 0 -1 835 0.0017114655 -2 -3 836 0.18537493</internalNodes>
      <leafValues>0.04901628 -0.5204401 1.3531598 -0.94219315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 -0.012859609 0 -1 837 -0.009306923 -2 -3 838 0.0012475501</internalNodes>
      <leafValues>0.788619 -0.2742415 -0.42238444 0.07886272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.0063973176 0 -1 840 -0.0053580645 -2 -3 163 -0.00886189</internalNodes>
      <leafValues>0.3237324 -1.2091689 -0.70576227 0.11850526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 0.0055992785 0 -1 697 -0.004356411 -2 -3 90 -0.0032613662</internalNodes>
      <leafValues>-0.8558568 -0.02271855 -1.0172457 0.707002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.00028014157 0 -1 841 -0.0031310557 -2 -3 842 -0.17171925</internalNodes>
      <leafValues>-0.36821312 0.27792904 0.8279387 -0.44553903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 -0.00068947504 0 -1 844 -0.0014820658 -2 -3 845 -0.007495882</internalNodes>
      <leafValues>0.554298 0.0011608625 0.15955131 -0.50731206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.4570868 0 -1 846 -0.00066094333 -2 -3 170 0.009469675</internalNodes>
      <leafValues>0.19970375 -0.2968503 -0.15880464 1.023071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 847 -0.00049206155 0 -1 848 -0.22567594 -2 -3 849 0.012109779</internalNodes>
      <leafValues>-1.0211567 0.29219532 -0.01151141 -0.6350419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 -0.012484335 0 -1 850 0.065476365 -2 -3 851 -0.022684654</internalNodes>
      <leafValues>-1.2584428 0.10556233 0.7257974 -0.014246549</leafValues>
     </_>
     <_>
      <internalNodes>1 2 216 0.0009140674 0 -1 852 0.003983753 -2 -3 853 0.012221995</internalNodes>
      <leafValues>-0.4529363 0.45530003 -0.082602024 0.39242426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.0016570978 0 -1 855 -0.015612291 -2 -3 485 0.00016068257</internalNodes>
      <leafValues>-0.04200208 -0.57969826 -0.12544148 0.4265766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 856 -0.013856143 0 -1 857 0.12890053 -2 -3 858 -0.010506008</internalNodes>
      <leafValues>-0.6034887 2.047029 0.56465876 -0.025066534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 0.053524792 0 -1 20 -0.09875266 -2 -3 860 -0.02320941</internalNodes>
      <leafValues>-1.1489037 0.056888063 0.37652713 -1.9387163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 861 -0.07100013 0 -1 862 -0.04229508 -2 -3 614 -0.007909473</internalNodes>
      <leafValues>-10.0 -1.5542101 0.7187178 -0.035481628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 0.054196134 0 -1 864 0.17237079 -2 -3 865 -0.27374274</internalNodes>
      <leafValues>0.08164475 -0.5405708 -7.2117357 -1.4662244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.020221327 0 -1 867 -0.0041760476 -2 -3 392 0.014137781</internalNodes>
      <leafValues>0.1473158 -0.23718074 -1.5704434 -8.84893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.5321677 0 -1 869 0.029096607 -2 -3 870 -0.07980415</internalNodes>
      <leafValues>-0.09228823 0.44016168 9.51597 2.273911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.009676934 0 -1 872 0.007315511 -2 -3 873 -0.023176007</internalNodes>
      <leafValues>0.11220165 -0.7286917 0.257014 -0.93208635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 -0.007782761 0 -1 875 -0.008575853 -2 -3 876 -0.006139965</internalNodes>
      <leafValues>0.5038806 -0.895877 -0.865975 0.0951197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.0076872595 0 -1 877 -0.023561303 -2 -3 878 -0.045468822</internalNodes>
      <leafValues>-0.67390925 0.6042903 -0.96770054 -0.03596505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 879 0.017693702 0 -1 880 -0.031422734 -2 -3 881 -0.027763113</internalNodes>
      <leafValues>0.4059277 -0.05978307 -10.0 -1.104586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 -0.006423206 0 -1 883 -0.2705849 -2 -3 884 0.20529968</internalNodes>
      <leafValues>8.30891 -1.2496866 0.056584664 -0.90356314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.0045858966 0 -1 885 -0.0050286795 -2 -3 886 -0.006033875</internalNodes>
      <leafValues>-0.30329695 0.4701477 0.1537828 -0.35220882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 887 -0.16121793 0 -1 888 0.13573194 -2 -3 889 -0.076497115</internalNodes>
      <leafValues>-1.01382 1.5487823 -1.2686297 0.074083365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.0041183652 0 -1 891 0.0076817162 -2 -3 407 -0.0007250186</internalNodes>
      <leafValues>-0.07066751 0.45199865 0.08183895 -0.39676672</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 0.0051724724 0 -1 893 0.00040657 -2 -3 894 0.0022646892</internalNodes>
      <leafValues>-0.4720679 0.04859168 0.4356557 -0.1357413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 -0.36160523 0 -1 896 -0.11433373 -2 -3 897 -0.057145342</internalNodes>
      <leafValues>6.3652415 1.9733307 -0.5502769 0.041929837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 0.007233266 0 -1 617 0.005871629 -2 -3 899 -0.0012344783</internalNodes>
      <leafValues>-0.38916394 0.052916195 0.20472495 1.3529488</leafValues>
     </_>
     <_>
      <internalNodes>1 0 900 0.51273346 -1 -2 898 -0.0057991045</internalNodes>
      <leafValues>-8.144166 0.33155963 -0.090023935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.05618152 0 -1 902 -0.05371526 -2 -3 248 0.004922455</internalNodes>
      <leafValues>-4.923019 -1.2102876 0.057307083 -0.85086197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.012601001 0 -1 904 -0.04901822 -2 -3 314 0.0024185108</internalNodes>
      <leafValues>-0.15402983 0.21933328 0.28785354 -0.9936635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 905 -0.017042413 0 -1 59 -0.008284151 -2 -3 906 -0.11649029</internalNodes>
      <leafValues>0.52042735 -0.030080276 0.27759513 -1.1636425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 0.102122806 0 -1 908 -0.0006194423 -2 -3 909 -0.009116244</internalNodes>
      <leafValues>0.14590155 -0.18122797 9.240716 -0.193068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 -0.0025945674 0 -1 911 -0.042734176 -2 -3 912 -0.08354825</internalNodes>
      <leafValues>0.19351819 -0.7702689 0.0072991266 0.76661843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 -0.020107102 0 -1 913 -0.23575498 -2 -3 351 -0.0061359</internalNodes>
      <leafValues>0.53939027 -0.7348001 -1.3681444 -0.057165425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 0.0606041 0 -1 915 0.0053641116 -2 -3 578 0.068435796</internalNodes>
      <leafValues>-0.05896528 0.34530455 -0.6100088 0.5856139</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 0.003830463 0 -1 916 0.001831971 -2 -3 917 0.0009573216</internalNodes>
      <leafValues>-0.28832924 0.11318169 -0.06387654 0.88249665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 -0.066294536 0 -1 918 -0.015411736 -2 -3 919 -0.024287384</internalNodes>
      <leafValues>1.2150291 0.07675495 -1.0579561 -0.024368456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 920 0.0068710553 0 -1 921 -0.0017706144 -2 -3 922 -0.08572459</internalNodes>
      <leafValues>0.17615305 -0.27095616 -0.82733124 0.4380586</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>63</maxWeakCount>
    <stageThreshold>-2.4996939</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 923 -0.01452372 0 -1 99 -0.0086045675 -2 -3 924 -0.02854418</internalNodes>
      <leafValues>1.1763463 0.046242774 -0.111428574 -0.9248705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.014961787 0 -1 926 0.01106894 -2 -3 927 -0.0014322018</internalNodes>
      <leafValues>-0.15412253 0.85841936 -0.15789908 -1.0881252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.014394659 0 -1 123 0.0024035708 -2 -3 102 0.0054935277</internalNodes>
      <leafValues>-0.7967168 -0.06912932 -0.2251794 0.6337422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.004243761 0 -1 763 -0.0012039565 -2 -3 929 0.00065308757</internalNodes>
      <leafValues>0.6455924 -0.14696904 -0.13963304 -0.9840497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 -0.172406 0 -1 930 0.026371527 -2 -3 931 0.008600302</internalNodes>
      <leafValues>-1.8776885 2.197585 -0.2500497 0.34913555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 932 0.005230476 0 -1 500 0.02309338 -2 -3 115 0.007532702</internalNodes>
      <leafValues>-0.8077893 0.066519625 0.033547748 0.9116926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 0.0006899594 0 -1 933 -0.4517637 -2 -3 660 0.002082134</internalNodes>
      <leafValues>0.46388936 -0.49847016 0.32920894 -0.6950938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.028507542 0 -1 935 -0.019580536 -2 -3 936 -0.0019925167</internalNodes>
      <leafValues>0.2226027 -1.522416 0.19852437 -0.42855173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 0.00044333906 0 -1 193 -0.018999573 -2 -3 938 -0.0012881053</internalNodes>
      <leafValues>0.04023995 -0.6086467 0.5091298 -0.3013397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 -0.00838087 0 -1 940 -0.0011016681 -2 -3 547 -0.00018053927</internalNodes>
      <leafValues>-1.3921062 0.02802704 0.30223432 -0.25592142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 -0.0057169218 0 -1 941 -0.080889836 -2 -3 942 0.005252581</internalNodes>
      <leafValues>0.05663917 -1.4692494 -0.12817293 0.4007343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 0.01200329 0 -1 943 -0.0019039232 -2 -3 505 -0.015736043</internalNodes>
      <leafValues>0.3144582 -0.16252904 0.0025619497 -0.9883975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.016606405 0 -1 944 -0.66627145 -2 -3 945 -0.004826274</internalNodes>
      <leafValues>1.1348237 -0.8976163 0.42938033 -0.070204325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 -0.0090438 0 -1 947 -0.12951928 -2 -3 948 0.00082972436</internalNodes>
      <leafValues>2.4559948 -1.4279125 -0.17200331 0.2550056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 0.0846544 0 -1 704 0.006714277 -2 -3 950 0.06700604</internalNodes>
      <leafValues>0.10139863 -1.0655049 -1.0503567 1.0811876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.05191998 0 -1 951 0.013314867 -2 -3 952 0.012597766</internalNodes>
      <leafValues>0.074383825 -0.44975984 0.3281552 1.5836238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.002302262 0 -1 815 0.001142449 -2 -3 815 -0.0002750685</internalNodes>
      <leafValues>-0.32384863 0.40407917 0.9205712 -0.11801628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 953 0.01197546 0 -1 954 -0.01257084 -2 -3 955 0.08633979</internalNodes>
      <leafValues>0.3474138 -0.092438474 -1.2281629 0.4680675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 0.004305998 0 -1 956 -0.0034891984 -2 -3 957 0.04730743</internalNodes>
      <leafValues>0.26834497 -0.146909 -1.0320284 1.7451651</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 0.007683267 0 -1 959 -0.006618539 -2 -3 369 -0.015930306</internalNodes>
      <leafValues>-0.8350755 0.07296242 0.43680027 -1.3798575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 -0.04162389 0 -1 462 0.113563344 -2 -3 961 0.014251925</internalNodes>
      <leafValues>0.3442153 -0.68412703 -0.57305986 0.072729565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 962 -0.0057349643 0 -1 963 -0.017078318 -2 -3 964 -0.25213468</internalNodes>
      <leafValues>0.09858451 -1.1933109 -0.730128 0.09733963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 965 -0.05088546 0 -1 673 0.0060041617 -2 -3 966 -0.0077321804</internalNodes>
      <leafValues>-1.5747696 -0.19376436 0.5090862 -0.05680358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.013242779 0 -1 967 0.0012643456 -2 -3 968 0.004511495</internalNodes>
      <leafValues>-0.3109922 0.18079187 0.5768474 -0.8045229</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 0.03824564 0 -1 970 0.10503758 -2 -3 699 0.86210066</internalNodes>
      <leafValues>0.08963143 -0.787302 -1.1717373 5.3007965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -0.005822885 0 -1 971 0.055037 -2 -3 155 -0.03273741</internalNodes>
      <leafValues>-1.1190686 0.87071264 -0.84192795 0.07457946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 -0.007841585 0 -1 973 0.12410541 -2 -3 974 -0.064924054</internalNodes>
      <leafValues>-0.009639054 0.9797019 -2.347627 -0.62945676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 -0.007416254 0 -1 975 -0.006417274 -2 -3 770 -0.001687642</internalNodes>
      <leafValues>-0.28780752 0.48782876 0.16081 -0.3470228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 0.0026819236 0 -1 114 -0.006912416 -2 -3 977 0.11069317</internalNodes>
      <leafValues>0.3401896 -0.11025841 -0.60907173 7.3503156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 -0.62096536 0 -1 979 0.05177118 -2 -3 980 -0.00018225517</internalNodes>
      <leafValues>-0.7021239 0.30691436 0.27268338 -0.14281046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 -0.004743713 0 -1 982 -0.113706656 -2 -3 983 0.0046488093</internalNodes>
      <leafValues>0.14575003 -1.0939487 0.097112805 -0.8070422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 0.1636197 0 -1 985 -0.018369459 -2 -3 144 0.0022718557</internalNodes>
      <leafValues>-0.097149275 0.63030523 1.1865127 -1.5906852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.008972625 0 -1 986 0.008381536 -2 -3 255 0.0011730464</internalNodes>
      <leafValues>-0.39340252 0.047658324 -0.108134344 0.7200728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 0.02622092 0 -1 988 -0.00511001 -2 -3 989 0.0153681</internalNodes>
      <leafValues>-0.8687563 0.06976112 -1.5964471 0.42915094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.0022888298 0 -1 990 0.020651126 -2 -3 991 -0.123092696</internalNodes>
      <leafValues>-0.3936166 0.5057286 -1.0147959 0.17906095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 992 -0.0059657954 0 -1 993 0.0009324426 -2 -3 994 0.0013314583</internalNodes>
      <leafValues>0.90182936 -0.31604275 -0.3053988 0.10703187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 995 -0.028902756 0 -1 359 -0.0089813415 -2 -3 482 -0.0066617066</internalNodes>
      <leafValues>0.9489853 -0.9658438 -0.97646004 0.0783333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 0.007107396 0 -1 997 0.0116508715 -2 -3 998 -0.011040147</internalNodes>
      <leafValues>-0.033019364 0.52589494 0.14075787 -1.4155486</leafValues>
     </_>
     <_>
      <internalNodes>0 1 999 -0.12973231 -1 -2 385 0.030263672</internalNodes>
      <leafValues>8.914538 -0.06361206 0.50297797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 0.0070407568 0 -1 1001 0.022590829 -2 -3 1002 -0.04819897</internalNodes>
      <leafValues>-0.05868429 0.3607495 5.391027 -1.0703105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.0011309534 0 -1 1003 -0.0019927663 -2 -3 1004 -0.0065503297</internalNodes>
      <leafValues>0.35266048 -0.18102019 0.6300598 -0.28785706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1005 -0.00013675468 0 -1 1006 0.004278877 -2 -3 739 0.0026345104</internalNodes>
      <leafValues>0.22873974 -0.70660096 -0.42969224 0.28260148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 0.03678699 0 -1 71 -0.0031282557 -2 -3 1008 -0.042181805</internalNodes>
      <leafValues>-0.45704573 0.09230391 8.980288 -0.9184208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 -0.009088634 0 -1 1010 0.008044786 -2 -3 785 0.023436345</internalNodes>
      <leafValues>-0.8553593 0.95366585 0.082220264 -0.8088009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.046170667 0 -1 1011 -0.0062652915 -2 -3 1012 0.012927234</internalNodes>
      <leafValues>-1.2635251 1.337806 0.016750185 -0.6717792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1013 -0.010531936 0 -1 1014 -0.068023376 -2 -3 1015 0.019535452</internalNodes>
      <leafValues>0.6159062 -0.63840604 -0.2054314 0.18996154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.15323856 0 -1 1017 -0.14124757 -2 -3 1018 0.6697368</internalNodes>
      <leafValues>-0.45128188 0.050971024 1.951621 -2.2673717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.0008090819 0 -1 1019 0.0025881422 -2 -3 1020 -0.01564931</internalNodes>
      <leafValues>-0.12622964 0.26254025 0.24013838 -0.5444211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 -0.08562911 0 -1 1022 0.002164535 -2 -3 708 0.0071800374</internalNodes>
      <leafValues>-1.3472251 -0.05092908 0.07312016 -0.65596473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 -0.0002809114 0 -1 1024 0.072977625 -2 -3 1025 -0.0073221195</internalNodes>
      <leafValues>0.24381709 -0.89648205 0.26085585 -0.36706626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 0.00034669886 0 -1 723 -0.0019070491 -2 -3 1027 0.04917614</internalNodes>
      <leafValues>0.005627936 -0.58091676 -0.05685827 0.41112226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 -0.007467322 0 -1 1029 0.0055317786 -2 -3 1030 0.018949043</internalNodes>
      <leafValues>0.6839125 -0.60593843 -0.14831164 0.36517444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1031 -0.025854312 0 -1 1032 -0.119820386 -2 -3 1033 -0.016047075</internalNodes>
      <leafValues>1.0602775 0.11604711 -1.1716377 -0.042561434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 -0.055574432 0 -1 1035 0.032382056 -2 -3 1036 -0.0065392917</internalNodes>
      <leafValues>-0.7455226 1.1058526 -0.70233077 0.08814902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 -0.013647193 0 -1 1037 -0.028782934 -2 -3 1038 -0.2251898</internalNodes>
      <leafValues>0.39364547 -0.7784124 -0.40175462 0.028026674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 0.049523078 0 -1 692 0.0012426206 -2 -3 1040 0.11482854</internalNodes>
      <leafValues>-0.079069816 0.29343858 -0.41287804 4.413953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 0.024035752 0 -1 1042 0.06197974 -2 -3 1043 -0.0006450325</internalNodes>
      <leafValues>-0.19761346 0.32030278 0.4758181 -0.2630155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.17323725 0 -1 565 0.0019388996 -2 -3 1045 0.15206385</internalNodes>
      <leafValues>-0.03465696 0.43577543 -1.0721666 -6.0683293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1046 0.016200619 0 -1 1047 -0.07049221 -2 -3 1048 -0.013410665</internalNodes>
      <leafValues>1.3026001 0.058733065 0.18913026 -0.5309771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1049 0.0002795047 0 -1 1050 0.012814708 -2 -3 677 0.0034874948</internalNodes>
      <leafValues>-0.7899252 0.05748534 -0.04543843 0.32912162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.025417924 0 -1 1052 -0.0042158524 -2 -3 1053 -0.017393574</internalNodes>
      <leafValues>0.1810022 -0.14100274 -8.990368 -0.8235983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 -0.032863 0 -1 1054 -0.27870977 -2 -3 460 -0.0021431923</internalNodes>
      <leafValues>9.190814 0.3929964 -0.7856069 -0.0117843235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1055 0.36327922 0 -1 1056 0.008917192 -2 -3 1057 -0.004285965</internalNodes>
      <leafValues>-0.05419884 0.6072618 3.0009785 -0.9602203</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.2777095</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 312 -0.08353315 0 -1 27 -0.0062212213 -2 -3 1058 0.02576645</internalNodes>
      <leafValues>1.2945591 0.09767442 -0.58384204 0.1769616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 -0.027453268 0 -1 558 0.043444466 -2 -3 1060 0.00090783916</internalNodes>
      <leafValues>0.025909228 0.9474742 -0.65989214 0.029636348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1061 -0.02777197 0 -1 202 0.009391206 -2 -3 312 -0.08424798</internalNodes>
      <leafValues>-0.17250966 0.56561065 -1.2885664 -0.3022882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1062 0.0007400083 0 -1 1063 -0.054779984 -2 -3 1064 -0.0072764824</internalNodes>
      <leafValues>0.34237745 -0.77611625 0.59765995 -0.07930501</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1065 0.0059801256 0 -1 713 -0.027963053 -2 -3 1066 -0.0022050987</internalNodes>
      <leafValues>-1.0421445 -0.113183215 0.6166769 -0.3483874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0029417872 0 -1 197 0.002176708 -2 -3 1067 -0.004184966</internalNodes>
      <leafValues>-0.38097268 0.3318423 0.8475817 -0.003724353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 -0.019503806 0 -1 1068 0.0016678434 -2 -3 1069 0.035101663</internalNodes>
      <leafValues>-0.46651354 -1.6552635 0.18863513 -0.8186203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 -0.00020531056 0 -1 1071 0.0022070701 -2 -3 342 0.05869241</internalNodes>
      <leafValues>-0.0517227 0.49722958 -0.5442992 0.470617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.14850812 0 -1 1073 -0.25049305 -2 -3 1074 -0.0005302972</internalNodes>
      <leafValues>-8.568691 -1.9694746 0.27278578 -0.21007358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.0031977417 0 -1 1076 -0.027885599 -2 -3 1077 -0.007992614</internalNodes>
      <leafValues>0.69252706 -0.9770117 0.49322006 -0.05972933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.009842699 0 -1 1078 -0.008634385 -2 -3 1079 -0.0014778399</internalNodes>
      <leafValues>0.13704441 -0.4796384 0.7610562 -0.65197724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0262328 0 -1 1080 0.01608454 -2 -3 1081 -0.00015159821</internalNodes>
      <leafValues>-0.0501132 -0.9984188 0.6248632 -0.31169263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1082 -0.016937725 0 -1 1083 0.16566302 -2 -3 216 0.00091963256</internalNodes>
      <leafValues>-0.97469306 1.3786789 -0.3076508 0.21462356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 609 0.0077018803 0 -1 1084 -0.005881618 -2 -3 1085 0.006101671</internalNodes>
      <leafValues>-0.7390058 0.09759461 -0.6957523 -2.258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1086 -0.000726508 0 -1 133 -0.018264852 -2 -3 1087 -0.01039025</internalNodes>
      <leafValues>-0.75161636 0.28443396 0.5993853 -0.3712286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 0.01626882 0 -1 1089 -0.008072071 -2 -3 1090 -0.0014678505</internalNodes>
      <leafValues>-0.5199003 0.17112756 0.05949676 -0.88986033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.150478 0 -1 19 0.0098321885 -2 -3 1091 0.009573214</internalNodes>
      <leafValues>-1.3971032 0.7569972 0.086782545 -0.76002294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.0026502386 0 -1 898 0.0026579318 -2 -3 1092 -0.005727025</internalNodes>
      <leafValues>-0.34857494 0.36848077 -0.49544924 0.41284823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 -0.012728777 0 -1 1094 -0.068220004 -2 -3 1095 -0.027235674</internalNodes>
      <leafValues>0.464183 -1.001308 0.25342888 -0.18802282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 -0.186041 0 -1 1097 -0.08940728 -2 -3 587 -0.004295492</internalNodes>
      <leafValues>0.41639388 -0.47955748 -0.89103603 0.20096299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1098 -0.019555744 0 -1 1099 0.037566587 -2 -3 1100 -0.0066925776</internalNodes>
      <leafValues>-1.2062986 1.3628352 -1.1356062 0.07249668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1101 -0.031049047 0 -1 1102 -0.7206268 -2 -3 1103 -0.26420248</internalNodes>
      <leafValues>-0.47182062 -2.0171704 -1.0152656 0.06555881</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 -0.0048160115 0 -1 242 -0.0014700636 -2 -3 1104 0.0072678747</internalNodes>
      <leafValues>0.735477 -0.062363405 -0.62503636 0.04296784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 0.049473107 0 -1 1105 -0.08727914 -2 -3 1106 -0.012389125</internalNodes>
      <leafValues>-0.63074684 0.10805873 -3.3890765 -1.0728192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 19 -0.006385672 0 -1 966 0.0024469313 -2 -3 1107 -0.008852793</internalNodes>
      <leafValues>-0.042596135 0.8072834 0.13511297 -0.3188349</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 0.030465458 0 -1 1108 -0.010959713 -2 -3 1109 -0.08783798</internalNodes>
      <leafValues>-0.72506136 0.120875515 0.2263552 -0.74456507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1110 0.008900428 0 -1 457 -0.0021494357 -2 -3 1111 0.19606113</internalNodes>
      <leafValues>0.22380753 -0.15849409 -1.46462 1.8454505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.00063777436 0 -1 1112 0.029959297 -2 -3 1113 -0.009762432</internalNodes>
      <leafValues>-0.23283865 0.6944583 0.800294 0.016162902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 0.009511762 0 -1 1114 -0.023237847 -2 -3 185 -0.07615209</internalNodes>
      <leafValues>-0.46691895 0.107505776 8.551702 -1.1401743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.008331792 0 -1 1116 0.43694395 -2 -3 1117 -0.0024708884</internalNodes>
      <leafValues>-0.95513546 -9.256392 0.17369948 -0.18055867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1118 -0.0015721067 0 -1 1119 0.124541774 -2 -3 276 0.009525737</internalNodes>
      <leafValues>0.30885732 -0.5435915 -0.335273 0.28019628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1120 0.004079857 0 -1 1121 -0.14668456 -2 -3 113 0.005565921</internalNodes>
      <leafValues>-0.96053654 -0.06884111 -0.22995801 0.4825186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1122 0.235778 0 -1 1123 0.015842693 -2 -3 1050 -0.050354335</internalNodes>
      <leafValues>-0.27141324 0.16104066 1.7552136 -0.93596673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 -0.028976534 0 -1 1125 -0.01226918 -2 -3 1126 -0.008763254</internalNodes>
      <leafValues>-1.1798078 3.4773946 0.51551926 -0.038281202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.009224467 0 -1 618 -0.05778659 -2 -3 1128 -0.0041431105</internalNodes>
      <leafValues>-0.81026334 0.05756297 0.14685376 -1.9677266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.005138714 0 -1 1129 -0.019384729 -2 -3 1130 0.028898224</internalNodes>
      <leafValues>2.0331452 -0.87593883 0.05209396 -1.4195684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1131 -0.00036069148 0 -1 1132 0.001329036 -2 -3 1133 -0.006308807</internalNodes>
      <leafValues>-0.05983887 0.42433345 0.33866516 -0.2753607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.016586032 0 -1 1011 0.01549021 -2 -3 1134 0.025447652</internalNodes>
      <leafValues>0.047038697 -1.0615346 -1.5468405 1.0096803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1135 0.10406538 0 -1 311 -0.00020917354 -2 -3 1136 -0.0020277891</internalNodes>
      <leafValues>0.09047983 -0.25786957 -0.9599497 1.0657678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.003002908 0 -1 882 0.005015769 -2 -3 623 0.07251306</internalNodes>
      <leafValues>0.09996292 -0.68217033 -1.1895877 0.042474605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1137 0.016877513 0 -1 1138 -0.002075185 -2 -3 1139 -0.005259143</internalNodes>
      <leafValues>0.11910121 -0.27156255 -0.6088529 0.60253745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0013642553 0 -1 1140 -0.025657479 -2 -3 609 0.0006838879</internalNodes>
      <leafValues>0.057494286 -0.4175565 -0.09513026 0.43484733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1141 0.012925239 0 -1 1142 -1.4264033 -2 -3 1143 -0.008145364</internalNodes>
      <leafValues>-0.64449763 0.01807187 -0.7167596 1.7732219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1144 -0.0063943886 0 -1 1145 0.13793886 -2 -3 1146 0.09306511</internalNodes>
      <leafValues>-0.89472276 2.0709736 0.047801487 -2.2416964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.02826089 0 -1 172 -0.009159992 -2 -3 721 -0.028240774</internalNodes>
      <leafValues>-8.004882 -1.188418 0.84460634 -0.013686322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.18996352 0 -1 1148 -0.0060072877 -2 -3 1149 0.012365101</internalNodes>
      <leafValues>7.3635 2.2596622 -0.17022401 0.14144161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 -0.0010868864 0 -1 1151 -0.018130798 -2 -3 750 0.0044742217</internalNodes>
      <leafValues>0.16333757 1.5201634 -0.27096158 0.16863647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 0.09741357 0 -1 1041 0.019014597 -2 -3 1153 0.022206433</internalNodes>
      <leafValues>-0.11918552 0.22024383 1.2945787 7.1798096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 -0.06245149 0 -1 1155 -0.67416954 -2 -3 1156 0.0017985061</internalNodes>
      <leafValues>0.58090895 -1.0178666 0.006111289 -0.57471925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1157 -0.01863857 0 -1 1158 -0.006295197 -2 -3 1159 0.010863066</internalNodes>
      <leafValues>0.771314 -0.11274636 -0.28528118 0.114912376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1160 0.018368937 0 -1 1161 -0.008128525 -2 -3 1162 -0.010592101</internalNodes>
      <leafValues>0.5178016 -0.12300831 0.8436184 -0.07647998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 559 0.0025930023 0 -1 173 0.0015334934 -2 -3 1163 -0.36778194</internalNodes>
      <leafValues>-0.5251544 0.28443557 0.9178585 0.068432674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 237 0.0060863947 0 -1 1164 -0.038090214 -2 -3 995 -0.012394723</internalNodes>
      <leafValues>-0.018971065 0.66559213 0.33623496 -1.4650893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 0.0052962266 0 -1 1166 -0.011780987 -2 -3 1167 0.015394127</internalNodes>
      <leafValues>-0.91889364 -0.08010363 0.2789605 -0.38918173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.00035178958 0 -1 1169 0.029204689 -2 -3 1170 0.005991858</internalNodes>
      <leafValues>0.22702856 -0.47678354 -0.28159124 0.4170661</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1171 0.24159208 -1 -2 65 0.0014174057</internalNodes>
      <leafValues>9.462221 0.062805004 -0.34798822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 -0.010092123 0 -1 1172 -0.022066848 -2 -3 1173 -0.00089349377</internalNodes>
      <leafValues>0.74274516 -0.72260845 0.14444804 -0.20902133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.005754197 0 -1 1174 -0.036395 -2 -3 1175 0.053053007</internalNodes>
      <leafValues>0.33260846 -0.9321369 0.13265854 -0.26076138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1176 0.49347156 0 -1 1177 -0.0031067003 -2 -3 1178 -0.056082584</internalNodes>
      <leafValues>0.22567742 -0.16716065 -0.18359141 0.92452884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1179 -0.0072793155 0 -1 1180 0.018937148 -2 -3 1181 -0.025388904</internalNodes>
      <leafValues>0.2907798 -0.96375054 -0.8644993 -0.06398962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 950 -0.060720764 0 -1 1182 -0.0039142817 -2 -3 1183 0.00086910016</internalNodes>
      <leafValues>1.2244895 0.07917233 -0.13117032 0.28713086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1184 -0.11067946 0 -1 1185 0.01999929 -2 -3 1186 -0.18171403</internalNodes>
      <leafValues>2.2700267 7.296201 9.938212 -0.00891795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.30393887 0 -1 1049 0.02464121 -2 -3 1188 -0.072866365</internalNodes>
      <leafValues>0.04340047 -0.65134555 -4.064742 -1.3196648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1189 -0.057738483 0 -1 1190 0.0061328746 -2 -3 1191 0.001798793</internalNodes>
      <leafValues>-0.6518232 -3.1441975 -0.067136005 0.27918035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.006969697 0 -1 542 -0.000629888 -2 -3 1192 -0.002662093</internalNodes>
      <leafValues>0.3394666 -0.10252811 0.07998252 -0.40618062</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>63</maxWeakCount>
    <stageThreshold>-2.2568755</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 312 -0.06759663 0 -1 1193 0.017926287 -2 -3 1194 0.0044314824</internalNodes>
      <leafValues>-0.38616714 0.9898563 -0.752171 -0.069955155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.04452448 0 -1 1195 0.012153396 -2 -3 678 0.019821106</internalNodes>
      <leafValues>-0.019184548 -0.97931856 -0.17383403 0.9887796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.0034304925 0 -1 0 0.088629074 -2 -3 860 -0.02086192</internalNodes>
      <leafValues>-0.10245029 0.772151 0.5374778 -0.46753955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.02028489 0 -1 1196 -0.00067501364 -2 -3 115 0.0057926998</internalNodes>
      <leafValues>0.83025914 -0.22175941 -0.3895841 0.3473167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 -0.00020525733 0 -1 1197 -0.0036637648 -2 -3 1198 0.009567186</internalNodes>
      <leafValues>0.5885487 -0.042686973 -0.6608881 0.21127348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.0006085 0 -1 437 0.0006423048 -2 -3 1199 0.029172987</internalNodes>
      <leafValues>-0.6335824 0.17782912 0.44570345 -0.32674417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 -0.03966487 0 -1 1201 0.062354393 -2 -3 689 -0.005241869</internalNodes>
      <leafValues>-0.8889095 0.4917386 -0.5777307 0.2114002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.0048497184 0 -1 1202 0.00077441335 -2 -3 1203 0.3688867</internalNodes>
      <leafValues>-0.19088916 0.45714197 -0.4510797 0.50523245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1204 -0.0006234721 0 -1 1205 -0.005041424 -2 -3 388 0.00027234654</internalNodes>
      <leafValues>0.7014226 0.008800571 -0.3957193 0.25252545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.001695327 0 -1 1206 -0.0065585896 -2 -3 1207 0.009402947</internalNodes>
      <leafValues>0.66375124 -0.23985726 -0.46628526 0.09961721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 -0.00096177886 0 -1 146 0.0017463035 -2 -3 1209 -0.12444775</internalNodes>
      <leafValues>-0.11211593 0.5081641 0.5078312 -0.49640295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.12341143 0 -1 1210 0.010202713 -2 -3 277 0.0038292436</internalNodes>
      <leafValues>-0.15223838 -1.3997124 0.11940989 -0.7865988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0025930612 0 -1 1211 0.011468256 -2 -3 1212 -0.014796106</internalNodes>
      <leafValues>-1.3612535 -0.106326856 -0.834397 0.14393574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 0.006189747 0 -1 1213 -0.10063652 -2 -3 1214 0.023393694</internalNodes>
      <leafValues>-0.6404307 0.11832554 -1.7539985 -0.27102986</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 0.012307563 0 -1 1216 -0.00011497855 -2 -3 1217 0.003519724</internalNodes>
      <leafValues>0.2495629 -0.18055798 -1.0373032 0.15628901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.01860249 0 -1 1218 -0.030702878 -2 -3 1219 0.097647436</internalNodes>
      <leafValues>-1.3198076 -0.02902357 0.9427504 -0.80497444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 19 0.0079795085 0 -1 1220 -0.007056197 -2 -3 1221 0.011908203</internalNodes>
      <leafValues>-0.9995526 -0.02539445 -0.39994255 0.81672734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1222 -0.6091832 0 -1 1223 -0.000918585 -2 -3 18 0.0021032842</internalNodes>
      <leafValues>0.9295377 -0.6772105 -0.342658 0.08160785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 -0.0009971997 0 -1 1224 0.0010202045 -2 -3 1225 -0.006778338</internalNodes>
      <leafValues>-0.25736928 0.43447885 0.40722677 -0.34345838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 -0.0038826612 0 -1 693 0.00021386179 -2 -3 1227 -0.0012523141</internalNodes>
      <leafValues>-0.7037435 0.057175312 0.3886229 -0.060414903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1228 0.071454436 0 -1 1205 0.009280672 -2 -3 1229 0.009458414</internalNodes>
      <leafValues>-0.058717575 0.5410027 -1.3336065 -7.8406014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.014284939 0 -1 1231 -0.0017742135 -2 -3 1094 0.081629634</internalNodes>
      <leafValues>0.2232804 -0.18460833 -0.9061971 0.740987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 -0.026698979 0 -1 1233 0.01215947 -2 -3 1234 -0.00016629629</internalNodes>
      <leafValues>-0.16494167 1.5751119 0.14065179 -0.24604753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1049 -0.004311354 0 -1 1235 -0.017188665 -2 -3 1236 -0.013885192</internalNodes>
      <leafValues>1.0655104 -0.91581124 -1.1658267 0.09527055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.0005830213 0 -1 948 -0.0020166473 -2 -3 345 0.0009951429</internalNodes>
      <leafValues>0.32522434 -0.27945316 -0.09266691 0.47525325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1237 -0.21681151 0 -1 1238 -0.027498778 -2 -3 1239 -0.0040963935</internalNodes>
      <leafValues>1.0879968 0.029345283 -0.6787074 -0.005809363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1240 -0.11982924 0 -1 1194 0.013192782 -2 -3 1241 -0.17064723</internalNodes>
      <leafValues>-0.42248142 0.21404105 -0.68990415 0.21080014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 0.00027246994 0 -1 1243 -0.033996113 -2 -3 547 0.0046015177</internalNodes>
      <leafValues>1.2933248 -0.29932544 0.057462946 0.80186325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 0.0049859104 0 -1 1244 -0.011998375 -2 -3 1245 0.06706002</internalNodes>
      <leafValues>-0.5414384 0.0061433055 0.602397 -1.4183643</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1246 -0.03813699 0 -1 1159 0.03198088 -2 -3 1247 -0.008328925</internalNodes>
      <leafValues>-1.5163192 0.97557956 0.25480726 -0.12245939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 0.02717378 0 -1 480 -0.014438471 -2 -3 1249 -0.013519866</internalNodes>
      <leafValues>-1.1669021 0.050894268 0.9995993 -1.3858855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 -0.026435647 0 -1 1251 -0.00038089417 -2 -3 1252 -0.002582414</internalNodes>
      <leafValues>1.7041363 -1.670967 -0.37368515 0.06447577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.002355116 0 -1 1254 0.0022019153 -2 -3 1255 0.011004927</internalNodes>
      <leafValues>0.22753246 -0.6080752 -0.5927504 0.1646942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 0.081079066 0 -1 295 -0.032155976 -2 -3 1257 -0.22390106</internalNodes>
      <leafValues>-0.82740545 -0.013408346 0.77916753 -1.9597732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.013282869 0 -1 1258 -0.0035705385 -2 -3 1259 0.0105164135</internalNodes>
      <leafValues>1.6834489 0.117507264 -0.23715772 0.14712979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 0.020390429 0 -1 1261 0.0030854465 -2 -3 1262 -0.021063283</internalNodes>
      <leafValues>0.08085821 -0.4902163 0.37739247 -1.6169884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1263 -0.39488918 0 -1 1264 0.049287204 -2 -3 1265 0.012565799</internalNodes>
      <leafValues>1.5244906 -1.4839234 -0.07598735 0.6708112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1266 -0.02378225 0 -1 1267 -0.08283476 -2 -3 1268 -0.0011451476</internalNodes>
      <leafValues>1.2653428 -0.5810727 0.31217244 -0.07375825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.0056475857 0 -1 1269 0.00518668 -2 -3 1175 -0.043826237</internalNodes>
      <leafValues>-0.2886934 0.5253977 -0.6713116 -0.008995056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1270 -0.022819577 0 -1 1271 -0.115683764 -2 -3 193 0.09252914</internalNodes>
      <leafValues>10.0 -0.9048488 0.017717384 1.9252634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1272 -0.006057865 0 -1 1273 -0.02474691 -2 -3 1274 0.13456413</internalNodes>
      <leafValues>0.8283474 -0.93074703 0.08186498 -0.68189526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1275 -0.036535583 0 -1 1276 0.12335545 -2 -3 1277 0.007935198</internalNodes>
      <leafValues>-1.5297796 -9.357017 0.101304695 -0.28633463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1278 -0.007407662 0 -1 1279 -0.023266908 -2 -3 1280 0.03114741</internalNodes>
      <leafValues>-1.6082127 -0.17557345 -0.17626382 0.17413671</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1281 -0.05907108 0 -1 1282 0.0020226925 -2 -3 1009 -0.0072427946</internalNodes>
      <leafValues>-0.5505212 0.7576333 -0.6223264 -0.010905506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 0.027773418 0 -1 711 0.008293789 -2 -3 1284 0.0006372229</internalNodes>
      <leafValues>0.06228717 -0.3877424 1.1868871 6.5706286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 844 -0.0006454472 0 -1 1285 0.03992848 -2 -3 1286 -0.0052057756</internalNodes>
      <leafValues>0.35291544 -0.28452766 0.17459641 -0.32577515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1287 0.005135868 0 -1 1288 0.0020163683 -2 -3 1289 -0.40997523</internalNodes>
      <leafValues>0.09489063 -0.28696457 -9.026239 -1.4050949</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1290 0.21322578 -1 -2 1291 -0.009433638</internalNodes>
      <leafValues>9.610527 0.33498314 -0.07524667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 -0.19741356 0 -1 589 -0.014846445 -2 -3 1293 0.0010695674</internalNodes>
      <leafValues>0.27149054 -0.29903328 -0.08014042 0.41883093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0015904565 0 -1 1294 -0.0002120091 -2 -3 1295 -0.0040297457</internalNodes>
      <leafValues>-0.4901566 -0.0030422416 0.6737712 -0.00065086136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.0037653022 0 -1 1296 0.00072637724 -2 -3 1297 0.54660624</internalNodes>
      <leafValues>-0.2096993 0.6013236 -0.111644864 4.1366615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0025090617 0 -1 1298 -0.0068115853 -2 -3 1299 0.10770504</internalNodes>
      <leafValues>0.3804782 -0.57675254 0.036031038 0.9790496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1300 -0.005694422 0 -1 1301 -0.048079144 -2 -3 1302 0.005841664</internalNodes>
      <leafValues>0.08266129 -1.2718219 0.07667021 -0.59098804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.045422804 0 -1 1303 0.00063658913 -2 -3 734 -0.011037292</internalNodes>
      <leafValues>-0.051150493 0.8777051 -1.1561747 -0.027252464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1304 0.12621982 0 -1 1305 0.06273578 -2 -3 1306 0.008955757</internalNodes>
      <leafValues>-0.001303494 0.59159976 -0.71857995 0.2541016</leafValues>
     </_>
     <_>
      <internalNodes>0 1 611 -0.015604282 -1 -2 1307 0.0038095783</internalNodes>
      <leafValues>-7.0125275 -0.10976879 0.21467422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1308 0.0045011174 0 -1 1308 -0.0030572726 -2 -3 1309 -0.000624512</internalNodes>
      <leafValues>0.12538657 -0.2483085 0.60697246 -0.12629783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1310 -0.05203485 0 -1 1311 0.028754093 -2 -3 1312 0.01494215</internalNodes>
      <leafValues>-0.8049364 0.24183121 0.09992216 -0.6927959</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1313 -0.034454122 0 -1 1314 0.04501491 -2 -3 1315 0.021745969</internalNodes>
      <leafValues>-1.1480424 -4.895138 -0.027689273 0.6405033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1196 -0.00039213474 0 -1 739 0.0042713247 -2 -3 1316 0.023382239</internalNodes>
      <leafValues>0.023068108 0.56553745 -0.11099454 -0.8750373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.018665437 0 -1 1293 0.011694824 -2 -3 1317 -0.003344832</internalNodes>
      <leafValues>-0.81801236 0.33846113 0.28973413 -0.06385298</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1117 0.047478266 -1 -2 179 -0.01750562</internalNodes>
      <leafValues>9.223765 -0.6872713 0.029790152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 -0.010470087 0 -1 1319 -0.005496428 -2 -3 1320 -0.00035739937</internalNodes>
      <leafValues>-0.32048845 0.53794223 0.06476376 -0.32802784</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>62</maxWeakCount>
    <stageThreshold>-2.2181466</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 26 -0.03142009 0 -1 1321 0.016226176 -2 -3 558 0.056137115</internalNodes>
      <leafValues>0.07989348 1.2728486 -0.42561412 0.44008714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1322 0.014557365 0 -1 1323 0.012207914 -2 -3 1324 -0.007493589</internalNodes>
      <leafValues>-0.52405846 0.23239027 0.6852904 -0.39878505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0339052 0 -1 1325 0.027771667 -2 -3 155 -0.0061689843</internalNodes>
      <leafValues>-0.13161106 0.82046455 0.06602206 -0.57052857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1326 -0.0072860518 0 -1 52 0.00018121483 -2 -3 1327 0.065110356</internalNodes>
      <leafValues>-0.1718672 0.48581737 -0.15728386 -1.0632473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.006834458 0 -1 544 0.013925262 -2 -3 341 0.00032952102</internalNodes>
      <leafValues>-0.38591546 0.2437611 -0.20512716 0.59250003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.00681403 0 -1 550 0.0004560975 -2 -3 1328 0.011509613</internalNodes>
      <leafValues>-0.671141 0.66277313 -0.4945388 0.20995592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1293 0.008587888 0 -1 933 0.71644247 -2 -3 1329 -0.0032525202</internalNodes>
      <leafValues>-0.28171778 0.62557423 0.5389667 -0.21163087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1330 -0.08688961 0 -1 1331 0.04386571 -2 -3 1332 0.008730527</internalNodes>
      <leafValues>-0.95873845 0.55371517 0.17909978 -0.5709041</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1333 0.01508267 0 -1 1194 0.0041436343 -2 -3 309 0.06740712</internalNodes>
      <leafValues>-0.31510994 0.4026629 -0.6503988 0.3607753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.053118423 0 -1 1334 0.0015940394 -2 -3 1335 -0.11632714</internalNodes>
      <leafValues>1.2220252 -0.07894745 0.3501245 -0.20382668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.055376805 0 -1 36 0.0043646526 -2 -3 950 0.06822465</internalNodes>
      <leafValues>-0.3515354 0.18637784 -1.4188958 2.024338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0020327698 0 -1 1304 0.16660465 -2 -3 661 0.017405884</internalNodes>
      <leafValues>0.1277261 -0.9838447 -0.8927587 0.08015239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1336 -0.016322114 0 -1 1337 -0.008820193 -2 -3 1338 0.30549252</internalNodes>
      <leafValues>0.32393807 -0.12263535 -0.9260905 1.3961995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1339 -0.032642502 0 -1 1340 -0.010438793 -2 -3 1067 -0.0076682228</internalNodes>
      <leafValues>0.49099082 -0.7336869 0.68222874 -0.051999796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.00013075359 0 -1 528 -0.0055677234 -2 -3 665 0.047059376</internalNodes>
      <leafValues>-0.22645578 0.3505704 -0.3803517 0.2384578</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 -0.001703718 0 -1 1341 -0.0682881 -2 -3 739 -0.013122191</internalNodes>
      <leafValues>-0.90655285 0.32402435 0.44968927 -0.38065585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.007965077 0 -1 644 -0.005745329 -2 -3 839 -0.00027129508</internalNodes>
      <leafValues>-0.22262515 -1.7115536 0.21164735 -0.19746281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1342 -0.00039414543 0 -1 1343 0.005521351 -2 -3 1344 0.0026349777</internalNodes>
      <leafValues>0.29513338 -0.78362393 -0.4025939 0.3232617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1345 0.35309166 0 -1 1346 0.0019552656 -2 -3 1347 -0.0060119396</internalNodes>
      <leafValues>-0.19125791 0.20172589 0.36308435 2.6347852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1348 -0.11183013 0 -1 1349 -0.07202652 -2 -3 1350 0.0070581287</internalNodes>
      <leafValues>0.42572558 2.6738393 -0.003731215 -0.7683298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 -0.059309863 0 -1 1351 0.029908989 -2 -3 692 0.0016004388</internalNodes>
      <leafValues>-1.3260247 -9.113098 -0.13904235 0.23042087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1352 0.012666825 0 -1 1353 -0.008016503 -2 -3 1087 0.0029494255</internalNodes>
      <leafValues>0.35775203 -0.30038664 -0.582931 0.4259639</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1354 0.018891204 0 -1 1355 0.021026302 -2 -3 1356 0.20723692</internalNodes>
      <leafValues>0.053692184 -1.7110744 -1.5931245 0.87190104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1357 -0.014314902 0 -1 47 0.0013839182 -2 -3 1358 -0.011332545</internalNodes>
      <leafValues>-0.80410486 1.0504953 0.6354832 -0.10309609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1359 -0.01687824 0 -1 670 -0.009002829 -2 -3 1360 -0.0028406412</internalNodes>
      <leafValues>-0.21166645 1.1793458 0.07455473 -0.3276297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1361 0.04230555 0 -1 1362 0.003911636 -2 -3 1363 -0.019608427</internalNodes>
      <leafValues>-0.11617203 -1.1343185 -0.94222575 0.2084165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1364 -0.007800037 0 -1 1365 -0.011943998 -2 -3 1366 -0.06321757</internalNodes>
      <leafValues>-1.7890022 -0.41986796 -1.3434156 0.066731274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1367 -0.00031229813 0 -1 104 -0.002200515 -2 -3 1368 0.027667787</internalNodes>
      <leafValues>0.31248546 -0.24027306 -0.26093134 0.6778157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1369 0.182325 0 -1 1370 0.01791176 -2 -3 1371 -0.06622436</internalNodes>
      <leafValues>0.122972436 -1.5838965 -0.6546689 0.076641075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 67 -0.23351693 0 -1 1372 0.015563789 -2 -3 1373 -0.00031093045</internalNodes>
      <leafValues>-1.4429249 2.1585982 0.16936228 -0.1842679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1374 -0.062106356 0 -1 1375 -0.047093775 -2 -3 1376 -0.071009055</internalNodes>
      <leafValues>-1.1412698 9.155835 -0.9039016 0.06305972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1377 0.014880247 0 -1 831 0.060568605 -2 -3 1378 0.009805358</internalNodes>
      <leafValues>-0.16150007 0.5216427 0.8022966 -0.08452345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 876 0.007516061 0 -1 273 0.010630041 -2 -3 1379 -0.13809144</internalNodes>
      <leafValues>0.056352064 -1.1982427 0.6520367 -1.5101174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 -0.12916058 0 -1 225 0.011201203 -2 -3 1381 -0.025555741</internalNodes>
      <leafValues>-1.6242491 2.0502415 -0.60317546 0.064450264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1382 -0.43844146 0 -1 295 0.007872992 -2 -3 1383 -0.0021896432</internalNodes>
      <leafValues>-0.4399685 -2.7433362 0.34701806 -0.07035109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1384 0.0056983195 0 -1 893 0.00042211552 -2 -3 1385 0.0060981326</internalNodes>
      <leafValues>-0.16767155 0.17215176 -1.7157762 -0.21317132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 -0.0003681812 0 -1 417 0.016327139 -2 -3 1387 -0.05877397</internalNodes>
      <leafValues>0.21850245 -0.9713705 -0.870891 -0.09362448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.065752745 0 -1 1388 0.043817043 -2 -3 1389 0.027550586</internalNodes>
      <leafValues>0.08325873 -0.37985113 -2.1786537 1.6450835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0002447512 0 -1 1390 0.0013970275 -2 -3 1391 0.005531425</internalNodes>
      <leafValues>-0.4000486 0.16581999 0.28256956 -0.54113346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.006268636 0 -1 1393 0.07094674 -2 -3 1394 -0.01924948</internalNodes>
      <leafValues>0.07626508 -0.7473438 -0.415431 -1.8373919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1395 0.0042323177 0 -1 1396 0.0043127155 -2 -3 504 -0.0061555784</internalNodes>
      <leafValues>-0.27146894 0.16515939 0.87204707 0.073849335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1397 -0.01809697 0 -1 1398 0.10415686 -2 -3 1399 0.039932508</internalNodes>
      <leafValues>-1.5709968 10.0 0.03157884 -1.5434266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 -0.09924042 0 -1 1401 -0.006804012 -2 -3 1402 -0.017313514</internalNodes>
      <leafValues>0.7749567 -0.4478427 -0.4681877 0.01360044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 0.025195513 0 -1 1404 -0.05516214 -2 -3 1405 0.034430318</internalNodes>
      <leafValues>0.85493034 0.0016404525 -0.9006653 2.45533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1258 -0.0034431317 0 -1 1406 -0.0008441725 -2 -3 1407 -0.00043187517</internalNodes>
      <leafValues>0.4483259 -0.17596631 -0.4298002 0.060729295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1408 -0.008373443 0 -1 1409 -0.006585586 -2 -3 1410 -0.13598567</internalNodes>
      <leafValues>0.8960944 -1.4139171 -0.5839104 0.06320495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1411 -0.00014459083 0 -1 1412 -0.11912444 -2 -3 1413 -0.006524507</internalNodes>
      <leafValues>-0.7513104 0.2072122 -0.82087326 -0.09316547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 0.06663665 0 -1 1414 0.024161303 -2 -3 1415 -0.0029088366</internalNodes>
      <leafValues>0.10392562 -1.1261135 0.25862396 -0.6548332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1416 0.44534189 0 -1 331 -0.004226383 -2 -3 1417 -0.009817257</internalNodes>
      <leafValues>-0.5283852 0.037715893 9.251205 2.5227623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1418 0.001161776 0 -1 1419 -0.0044076703 -2 -3 1420 -0.0035794417</internalNodes>
      <leafValues>0.09625744 -0.40034938 -0.2699844 0.3190618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.003921332 0 -1 179 -0.0007637125 -2 -3 1421 0.030389717</internalNodes>
      <leafValues>0.15657209 -0.19257092 -0.6066357 2.5080585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.0018622964 0 -1 1422 -0.01773763 -2 -3 1423 0.040452417</internalNodes>
      <leafValues>0.18893903 -0.29199502 -0.13968751 0.47262207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.008465018 0 -1 1424 0.008490365 -2 -3 1425 -0.02031098</internalNodes>
      <leafValues>-0.032447215 0.44616303 1.1884872 -1.0365696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1426 0.0090456605 0 -1 111 0.00072192407 -2 -3 1248 0.003756864</internalNodes>
      <leafValues>0.0053026606 -0.47529143 -0.30057934 0.46419007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1427 0.058095943 0 -1 931 -0.011876225 -2 -3 1428 -0.145343</internalNodes>
      <leafValues>0.67806906 0.010884445 7.5905786 -0.4284133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.00576303 0 -1 1429 -0.022190843 -2 -3 1430 0.13338974</internalNodes>
      <leafValues>1.1678618 -1.1117342 0.017425805 2.415828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1431 -0.1547823 0 -1 1432 0.12349815 -2 -3 1433 -0.0020901284</internalNodes>
      <leafValues>-1.018738 1.5801713 0.25538015 -0.08047553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1434 0.0052588554 0 -1 1435 -0.30391198 -2 -3 1436 -0.026651897</internalNodes>
      <leafValues>-0.0125764 0.5292902 -0.6132885 8.623792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1437 0.008879408 0 -1 1438 -0.0002768461 -2 -3 1439 -0.07521389</internalNodes>
      <leafValues>0.10810769 -0.26689133 0.40060845 -0.666513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0003050298 0 -1 1440 -0.0009665139 -2 -3 1441 -0.0016198702</internalNodes>
      <leafValues>-0.22821796 0.39403057 0.17105287 -0.39058572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1442 0.0018581033 0 -1 1443 0.0005602926 -2 -3 824 -0.04937147</internalNodes>
      <leafValues>-0.3095791 0.1158537 0.8487802 0.08902938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1444 0.0041805096 0 -1 1445 -0.033932876 -2 -3 1446 0.00031032166</internalNodes>
      <leafValues>-0.05552757 0.3111797 -0.17407875 -1.1914485</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>80</maxWeakCount>
    <stageThreshold>-2.884473</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 555 -0.02188651 0 -1 1447 0.017649468 -2 -3 1056 -0.010268407</internalNodes>
      <leafValues>0.9979816 -0.43786982 0.73717946 -0.431131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0118888 0 -1 1448 0.037530165 -2 -3 1449 -0.005793982</internalNodes>
      <leafValues>-0.6669705 0.18289955 0.7346536 -0.17636485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.0068789776 0 -1 956 -0.0036575343 -2 -3 1450 0.011802653</internalNodes>
      <leafValues>0.022224767 -0.62196434 -0.11405225 0.73651385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 -0.005655027 0 -1 691 -0.005665901 -2 -3 1422 -0.031742416</internalNodes>
      <leafValues>-0.8437112 0.4224376 0.3064719 -0.44730476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1451 -0.0037446339 0 -1 1452 0.0022179775 -2 -3 122 -0.0069615347</internalNodes>
      <leafValues>0.46845627 -0.62530774 0.24945787 -0.41658133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 252 -0.0027776472 0 -1 1453 -0.04791443 -2 -3 1454 -0.0086613875</internalNodes>
      <leafValues>0.20986362 -1.2279607 0.2307699 -0.3398691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.00812616 0 -1 886 -0.0070027364 -2 -3 1455 -0.010424309</internalNodes>
      <leafValues>0.7528739 -0.44385818 0.08000917 -0.6218282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1456 0.1713742 0 -1 1457 0.26222837 -2 -3 1458 -0.035611637</internalNodes>
      <leafValues>-0.035430204 0.6184935 -1.3810499 -0.19123217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1459 0.013804398 0 -1 1460 0.0047869966 -2 -3 908 -0.00017447438</internalNodes>
      <leafValues>-0.3039126 0.2954107 -0.12497811 -0.95857996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1461 -0.0033863825 0 -1 1462 -0.023371672 -2 -3 1463 0.006139941</internalNodes>
      <leafValues>1.0249014 -1.0829237 -0.14355546 0.30323908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 0.00026353318 0 -1 1464 -0.0032036658 -2 -3 1465 -0.0053510936</internalNodes>
      <leafValues>0.10652278 -0.5833141 0.48765618 -0.0763809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1466 -0.15867722 0 -1 40 0.023381189 -2 -3 1467 -0.022697976</internalNodes>
      <leafValues>-0.73809725 0.41343978 0.15650772 -0.806408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1468 -0.22756076 0 -1 1469 -0.08103497 -2 -3 1470 0.017880758</internalNodes>
      <leafValues>1.4686997 7.1099443 0.009135282 -1.1012902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 0.00066928257 0 -1 898 0.0026558987 -2 -3 945 -0.003305703</internalNodes>
      <leafValues>-0.35776287 0.24370967 0.47974813 -0.08380167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1471 0.011060443 0 -1 427 0.0007857652 -2 -3 1472 -0.017815333</internalNodes>
      <leafValues>-0.035765115 0.4812082 -1.2432925 -0.22004898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1473 0.00013577272 0 -1 1474 -0.0013027173 -2 -3 1475 -0.0055431416</internalNodes>
      <leafValues>-0.019974906 -0.85444933 0.42680153 -0.03535153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 0.0029078485 0 -1 1476 0.012732843 -2 -3 709 0.0010994168</internalNodes>
      <leafValues>-0.09840105 -1.4462931 0.42048278 -0.36871868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1477 -0.0057886094 0 -1 1449 0.009837614 -2 -3 1357 0.011811798</internalNodes>
      <leafValues>-1.2058681 0.38609818 -0.1343284 0.25668624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1478 -0.0021992163 0 -1 1479 -0.0043823626 -2 -3 1117 -0.0025804904</internalNodes>
      <leafValues>0.062787995 -0.64085865 0.31647557 -0.12990694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 0.011753252 0 -1 746 -0.00805124 -2 -3 1480 0.020512994</internalNodes>
      <leafValues>-1.0530658 0.064695515 -1.321662 0.36082333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 0.006472722 0 -1 505 -0.005628894 -2 -3 1481 0.0034254203</internalNodes>
      <leafValues>0.18921703 -0.3777867 0.64864224 -0.6453223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.040074077 0 -1 1482 -0.00021931791 -2 -3 1483 0.01912358</internalNodes>
      <leafValues>0.088218674 -0.33575782 0.6219348 -0.42831892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0048275096 0 -1 1484 0.01156799 -2 -3 478 -0.0023641663</internalNodes>
      <leafValues>-1.0841911 -0.003908375 -0.5584186 0.11665061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1485 -0.031799182 0 -1 1486 -0.03488667 -2 -3 1006 -0.006307472</internalNodes>
      <leafValues>1.0905002 -0.864468 -0.85983866 0.08430788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1487 0.030202795 0 -1 1488 0.021379631 -2 -3 1489 0.032553334</internalNodes>
      <leafValues>0.08688952 -0.52064335 -1.550452 0.17391044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1490 -0.02000367 0 -1 1491 0.23695633 -2 -3 1168 -0.0012177976</internalNodes>
      <leafValues>-1.572921 -7.8831716 0.22391923 -0.122602925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1492 -0.025090065 0 -1 1493 -0.0042930734 -2 -3 1494 -0.0020620644</internalNodes>
      <leafValues>1.5609928 -0.7584932 -0.5523964 0.104882136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1495 -0.03509045 0 -1 1496 -0.0065083914 -2 -3 1497 -0.021327643</internalNodes>
      <leafValues>-8.457691 -1.3732308 0.034201127 -1.8029385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 0.20512977 0 -1 997 0.009861432 -2 -3 1498 0.014083695</internalNodes>
      <leafValues>-0.083437495 0.3724258 2.5218654 9.098745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1499 0.10711367 0 -1 1500 0.006352757 -2 -3 1501 -0.0003571644</internalNodes>
      <leafValues>-0.074459404 0.28522858 -0.8961286 -0.0044700596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1502 0.094913244 0 -1 1166 0.009421781 -2 -3 1503 -0.00046863253</internalNodes>
      <leafValues>0.008222771 -0.8012555 1.3850075 -0.2648803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 -0.0013968966 0 -1 1504 0.008829795 -2 -3 1505 -0.13855669</internalNodes>
      <leafValues>-0.09087392 0.4627438 -1.5930098 -0.10648086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1506 0.012881033 0 -1 27 0.011435382 -2 -3 1507 0.030648872</internalNodes>
      <leafValues>-0.15235418 0.79213923 0.01232386 0.9310945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1508 0.01952371 0 -1 640 0.07975376 -2 -3 735 0.0028946372</internalNodes>
      <leafValues>-0.20075512 0.6973212 -0.103874825 0.55325955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.005522094 0 -1 1509 0.019065749 -2 -3 1510 -0.007349219</internalNodes>
      <leafValues>-0.3253725 0.83839935 -0.5585951 0.017180558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1511 -0.0008881605 0 -1 1512 0.24215811 -2 -3 1513 -0.29042816</internalNodes>
      <leafValues>0.1722732 -0.6937913 -0.44112206 0.40461123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1514 0.026198719 0 -1 1515 -0.48383522 -2 -3 1516 -0.013290295</internalNodes>
      <leafValues>3.1219177 0.09363132 0.32445866 -0.45411316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1517 0.00066714024 0 -1 1347 -0.016363524 -2 -3 1518 0.0012990865</internalNodes>
      <leafValues>-0.8489775 -0.071649425 -0.28867167 0.33050737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1519 0.002462991 0 -1 1520 0.001557684 -2 -3 485 8.5233005e-05</internalNodes>
      <leafValues>-0.32386103 0.23788306 -0.3175101 0.41313544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1521 -0.010423354 0 -1 1522 -0.044373974 -2 -3 1523 -0.01729505</internalNodes>
      <leafValues>-1.2816352 -0.17405567 1.0082818 0.026320998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 -0.011977115 0 -1 10 -0.046905786 -2 -3 1524 0.009909416</internalNodes>
      <leafValues>1.3832234 -0.6229613 -0.17560601 0.17028116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1525 -0.005333944 0 -1 1526 -0.048297115 -2 -3 1527 0.019721255</internalNodes>
      <leafValues>4.7473392 -0.62954295 0.08437229 -0.7418635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 -0.0012931258 0 -1 1528 -0.004892154 -2 -3 1529 0.020438489</internalNodes>
      <leafValues>-0.30728674 0.30192736 -0.29808453 0.3752804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 0.007204255 0 -1 1530 0.009972631 -2 -3 1531 -0.08828692</internalNodes>
      <leafValues>0.069753274 -0.8657289 1.9693271 -0.79582864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1532 0.053849664 0 -1 1533 0.095490515 -2 -3 240 0.013204582</internalNodes>
      <leafValues>-0.06322521 0.33177415 -1.1884075 3.0740268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1534 -0.023507323 0 -1 1535 -0.006278801 -2 -3 1536 0.011760476</internalNodes>
      <leafValues>-0.1526348 0.661055 0.0679048 -0.32781577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1537 -0.09206697 0 -1 1538 0.09341207 -2 -3 1539 0.013207857</internalNodes>
      <leafValues>-0.63298047 1.097966 -0.07401791 0.27728257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1540 -0.009242803 0 -1 1541 -0.06865215 -2 -3 1542 0.14386179</internalNodes>
      <leafValues>-0.2782418 -1.4779623 0.022309188 1.1241641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1543 0.0124261305 0 -1 345 0.0013517023 -2 -3 1544 0.014225314</internalNodes>
      <leafValues>-0.087360516 0.3479987 -0.47003978 0.18558195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.010139234 0 -1 1541 -0.050473668 -2 -3 484 0.0110306945</internalNodes>
      <leafValues>-0.15997249 0.22132115 0.85613084 -0.263413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1545 -0.007715151 0 -1 1546 0.006486737 -2 -3 1547 0.0021837205</internalNodes>
      <leafValues>0.16469821 -1.2684052 -0.56851745 0.12844422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 941 -0.06856468 0 -1 1389 0.0066591343 -2 -3 1548 0.005013918</internalNodes>
      <leafValues>-0.21459894 0.4148606 -0.29493982 0.14303543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1549 -0.011761099 0 -1 313 -0.0016549362 -2 -3 1550 -0.026749946</internalNodes>
      <leafValues>0.3935317 -0.3107468 0.52492636 -0.19745705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1551 -0.0038806568 0 -1 1552 0.00523506 -2 -3 1553 0.039327882</internalNodes>
      <leafValues>0.33282915 -0.26371187 -0.27551496 0.25007275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1141 0.006674529 0 -1 1190 -0.02101199 -2 -3 1554 0.053029463</internalNodes>
      <leafValues>-0.83724844 -0.018315392 0.29623154 1.5382508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1555 -0.045655034 0 -1 1556 -0.08573966 -2 -3 1557 -0.031153347</internalNodes>
      <leafValues>0.009253358 1.7347646 -1.7710717 -0.2799232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1558 0.004803844 0 -1 1559 -0.047844566 -2 -3 1560 0.00023266679</internalNodes>
      <leafValues>-0.25709015 0.09391839 -0.033383686 0.7025396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1561 0.0069110226 0 -1 352 -0.020365562 -2 -3 1562 0.037263244</internalNodes>
      <leafValues>-1.0915198 0.052095264 -0.83755773 4.57378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1563 0.0032882974 0 -1 1564 -0.002475327 -2 -3 1565 -0.028824609</internalNodes>
      <leafValues>0.10501311 -0.37196723 0.64528227 0.064179465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.023909401 0 -1 1566 -0.02296027 -2 -3 1567 -0.0002523469</internalNodes>
      <leafValues>0.7361936 -1.2092744 0.13819496 -0.18256046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 -0.0116092395 0 -1 1568 -0.3011948 -2 -3 1409 -0.011960745</internalNodes>
      <leafValues>-10.0 -0.8336055 0.44539383 -0.03379557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1569 -0.0772828 0 -1 1570 -0.018811814 -2 -3 1571 -0.007821176</internalNodes>
      <leafValues>0.6407224 4.022422 0.21033463 -0.12019369</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 0.07887043 0 -1 314 -0.045711502 -2 -3 1572 0.016068844</internalNodes>
      <leafValues>2.903358 -0.04541241 0.25564155 1.5576499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1212 -0.012807868 0 -1 1573 -0.004163633 -2 -3 1318 0.00892325</internalNodes>
      <leafValues>0.037043616 -1.1462309 -0.013620099 0.43258947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 0.009447072 0 -1 1574 -0.12944642 -2 -3 1575 0.020625591</internalNodes>
      <leafValues>-1.4320369 0.03579599 -1.0880922 1.4771947</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1576 0.2913417 -1 -2 65 0.00066026347</internalNodes>
      <leafValues>6.2973657 0.07557023 -0.27094275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -0.0093748495 0 -1 1577 -0.0051943054 -2 -3 1578 -0.0009865558</internalNodes>
      <leafValues>-5.2641706 -1.3258559 0.17358221 -0.113296025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1579 -0.0099429265 0 -1 1580 -0.013384974 -2 -3 1581 0.013495867</internalNodes>
      <leafValues>0.16508457 -0.75113904 0.0642335 -1.2791023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1582 -0.19148567 0 -1 1583 -0.06738328 -2 -3 1584 -0.07241112</internalNodes>
      <leafValues>5.0014033 -0.9422894 -0.30670184 0.08530633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1585 -0.09083667 0 -1 1090 -0.00074782944 -2 -3 1586 -0.011254171</internalNodes>
      <leafValues>1.3001621 -0.22987449 -0.0039812727 -0.75056756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.028955147 0 -1 1587 0.024869038 -2 -3 1588 -0.094108194</internalNodes>
      <leafValues>-1.5650994 1.0039902 2.6548996 0.0114871105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1285 0.07655962 0 -1 1589 0.057196435 -2 -3 1590 -0.19572817</internalNodes>
      <leafValues>-0.030406171 0.35885602 7.3212733 -0.38790742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1591 0.0014607506 0 -1 1592 -0.004750586 -2 -3 1593 -0.122517735</internalNodes>
      <leafValues>0.11856471 -0.30098128 0.996928 0.108586475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.008791232 0 -1 1594 0.0009222158 -2 -3 1105 -0.114146516</internalNodes>
      <leafValues>0.024788845 0.54633015 -0.8642533 -0.05379352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1595 0.0071486607 0 -1 545 -0.0021739632 -2 -3 1596 -0.007890169</internalNodes>
      <leafValues>-0.35251576 0.07682793 0.6932506 -1.285878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.10101198 0 -1 1597 -0.09504443 -2 -3 859 0.015171671</internalNodes>
      <leafValues>-1.1882241 0.05024043 -1.0885323 0.11033637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1598 0.0113034705 0 -1 1599 0.6868355 -2 -3 966 0.010012213</internalNodes>
      <leafValues>-0.18808381 2.3303611 0.032626726 0.6784145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1137 0.010083197 0 -1 1600 -0.0044978587 -2 -3 701 0.00036791718</internalNodes>
      <leafValues>0.094203 -0.28983247 -0.023314524 0.57477486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 -0.005773775 0 -1 1601 -0.016979199 -2 -3 1602 0.014624456</internalNodes>
      <leafValues>0.04006471 -1.294817 0.04084262 -0.99742514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 -0.005420535 0 -1 1603 -0.040443715 -2 -3 458 0.0003791991</internalNodes>
      <leafValues>0.7154364 -0.5098943 -0.10182197 0.20990033</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>70</maxWeakCount>
    <stageThreshold>-2.048461</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 2 -0.021970542 0 -1 0 0.09684977 -2 -3 1604 0.07307005</internalNodes>
      <leafValues>0.077829346 1.194707 -0.07704918 -0.7576037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 37 -0.015481487 0 -1 1605 -0.0057340004 -2 -3 313 -0.002401016</internalNodes>
      <leafValues>-1.0714456 0.4954851 -0.08664186 -0.6835051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1451 -0.0050334483 0 -1 592 -0.00020451561 -2 -3 1606 0.0025947695</internalNodes>
      <leafValues>0.7677668 -0.016676418 -0.4938412 0.091716394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1607 -0.014883943 0 -1 48 0.007941721 -2 -3 477 -0.009793706</internalNodes>
      <leafValues>-0.13384868 0.6647981 0.41085094 -0.34445354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1608 -0.03905431 0 -1 115 -0.0055912994 -2 -3 1609 0.035266712</internalNodes>
      <leafValues>0.087293655 -0.72612363 -0.20969057 0.46075585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1610 0.011383075 0 -1 52 0.0006817136 -2 -3 1611 0.00083519774</internalNodes>
      <leafValues>-0.5486079 0.014806532 -0.39163175 0.45170313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1519 0.0024637165 0 -1 320 -0.05747255 -2 -3 379 0.0006735318</internalNodes>
      <leafValues>0.6363706 -0.33664912 -0.23985063 0.43789554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1612 -0.113415554 0 -1 1613 -0.00095444015 -2 -3 1614 0.055344693</internalNodes>
      <leafValues>-0.17461644 -1.5123825 0.1388 -0.67645335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1530 -0.025943357 0 -1 1615 0.018364184 -2 -3 1616 -0.136888</internalNodes>
      <leafValues>-1.7968743 2.4998817 -0.22598308 0.20268418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 618 0.039384983 0 -1 612 0.006353805 -2 -3 411 -0.031451788</internalNodes>
      <leafValues>-0.03824198 0.5589628 0.5629805 -0.8820178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.000614592 0 -1 1191 0.00056681933 -2 -3 1617 0.032909125</internalNodes>
      <leafValues>-0.41736284 0.31904685 0.45645308 -1.1397771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1618 -0.0019384391 0 -1 1619 -0.0012188123 -2 -3 1620 0.0134877525</internalNodes>
      <leafValues>0.3481091 -0.12151387 -0.51655215 0.41745228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1621 -0.009244136 0 -1 71 0.00521452 -2 -3 1622 0.04621531</internalNodes>
      <leafValues>0.17459042 -1.2003343 -0.86249423 0.042090066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.025851987 0 -1 1623 -0.062346574 -2 -3 1624 0.18622234</internalNodes>
      <leafValues>0.43250018 -0.053930175 -0.8281614 0.67016053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1625 -0.07398098 0 -1 739 -0.013292415 -2 -3 693 -0.004079719</internalNodes>
      <leafValues>0.7051547 -0.9410958 -0.5757941 0.122430466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1626 0.058172807 0 -1 830 0.035899654 -2 -3 715 0.01172358</internalNodes>
      <leafValues>0.04783616 -1.3102005 -1.870449 0.98400384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1627 -0.005585065 0 -1 265 0.0052987537 -2 -3 946 -0.005850833</internalNodes>
      <leafValues>-1.2982938 0.10689046 -0.55730903 0.10451868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1628 -0.0046916073 0 -1 1629 -0.12516996 -2 -3 1630 -0.01515488</internalNodes>
      <leafValues>-1.217706 0.12616047 0.4786326 -0.51101446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.008640027 0 -1 1631 -0.032130517 -2 -3 233 0.021153564</internalNodes>
      <leafValues>0.3217258 -1.7630508 0.08870406 -0.4727211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.010949178 0 -1 1632 -0.009887958 -2 -3 1633 -0.005192982</internalNodes>
      <leafValues>0.14749813 -1.4031907 0.21598662 -0.157305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.006996354 0 -1 1448 -0.02904278 -2 -3 1634 0.014403192</internalNodes>
      <leafValues>0.84859115 -0.008921438 -1.7324519 -0.21919121</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1302 0.00016732592 0 -1 1635 0.019030668 -2 -3 1636 0.0047587547</internalNodes>
      <leafValues>-0.33805877 0.389428 0.2604821 -0.39851737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1637 -0.006666066 0 -1 443 0.014585616 -2 -3 465 -0.021363456</internalNodes>
      <leafValues>-0.654687 2.1578898 0.40543208 -0.037953902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 0.021440206 0 -1 349 0.013254054 -2 -3 1638 0.080852404</internalNodes>
      <leafValues>-0.026146304 0.65435255 -1.7004743 1.9564147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1639 0.006123574 0 -1 1640 -0.0038320143 -2 -3 1641 0.39746773</internalNodes>
      <leafValues>-0.5740677 0.086961746 -1.0082412 3.4096708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 0.010964107 0 -1 1377 -0.010635635 -2 -3 1642 -0.00920311</internalNodes>
      <leafValues>0.23901464 -0.2425544 0.6278055 -0.266976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.10154529 0 -1 1643 -0.0270755 -2 -3 1644 -0.33700678</internalNodes>
      <leafValues>0.1691263 -1.8287992 -2.2022107 0.043866232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 5 0.0020415504 0 -1 1645 0.006047449 -2 -3 1494 0.0042376556</internalNodes>
      <leafValues>-0.74404705 0.03317953 0.25003272 -0.30749047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1646 -0.037985772 0 -1 245 0.0049985205 -2 -3 1647 0.09041176</internalNodes>
      <leafValues>-0.17596035 0.7186334 -0.19678068 0.27556813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.0061181737 0 -1 1648 0.08548966 -2 -3 1649 0.094378404</internalNodes>
      <leafValues>-1.4875051 0.018290548 0.06300619 -1.0366659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1650 -0.12777874 0 -1 1651 0.011313807 -2 -3 1652 0.22624382</internalNodes>
      <leafValues>-1.0001507 -5.5874977 0.045690876 -1.1847697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1653 0.2069739 0 -1 525 0.0062730787 -2 -3 1654 -0.010548437</internalNodes>
      <leafValues>-0.11647483 0.21529768 -1.6396852 6.2083063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.014509235 0 -1 27 -0.0074243937 -2 -3 1655 0.011266977</internalNodes>
      <leafValues>-0.96186197 0.930353 -0.14396314 0.33925667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1656 -0.0045434013 0 -1 1657 -0.01020023 -2 -3 354 -0.00025819312</internalNodes>
      <leafValues>1.3847184 -0.7514087 0.20071883 -0.19019268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 -5.333998e-05 0 -1 1658 0.016519504 -2 -3 549 -0.0024283514</internalNodes>
      <leafValues>0.27526706 -0.46039587 0.1469498 -0.40978697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.001220431 0 -1 1659 0.007995654 -2 -3 1529 -0.034465812</internalNodes>
      <leafValues>-0.12402412 0.35832667 0.3459399 -0.34813538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 -0.022375736 0 -1 1660 0.024610128 -2 -3 764 0.004187744</internalNodes>
      <leafValues>-1.2723864 -0.11203789 0.085268684 -0.65019995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1661 0.07044977 0 -1 1662 0.020068927 -2 -3 1663 -0.17050016</internalNodes>
      <leafValues>0.034660693 -0.41525644 -1.4568225 1.0208722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 876 0.009657983 0 -1 1664 -0.0012192775 -2 -3 1665 0.2846491</internalNodes>
      <leafValues>0.1829224 -0.13375811 -2.179888 2.3893194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1666 -0.010970434 0 -1 1667 -0.0022811636 -2 -3 464 -0.1666461</internalNodes>
      <leafValues>1.0310515 -1.0396845 -1.224308 0.05185934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1574 0.0773945 0 -1 1252 0.00016648872 -2 -3 1668 0.113806844</internalNodes>
      <leafValues>-0.10492674 0.2339293 -0.8205198 0.74583584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.0032469698 0 -1 815 -0.0031886555 -2 -3 1669 -0.022968877</internalNodes>
      <leafValues>0.26697916 -0.20925394 -0.835293 0.31968066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1670 -0.04284745 0 -1 1671 0.01953788 -2 -3 1478 -0.0014929936</internalNodes>
      <leafValues>-0.5884422 0.21083315 -0.16411771 0.21766214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.3621503 0 -1 1672 0.41738975 -2 -3 1673 0.0046601873</internalNodes>
      <leafValues>-0.023790829 0.5944752 -0.43627256 -1.9445676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1674 -0.031939387 0 -1 1675 -0.0020469073 -2 -3 660 0.0016377729</internalNodes>
      <leafValues>1.299759 0.2103187 0.021113217 -0.4267066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 565 -0.009234408 0 -1 1676 0.013760999 -2 -3 1674 0.017324524</internalNodes>
      <leafValues>-0.2539101 0.44111887 -0.1672877 0.43097118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 794 -0.006865425 0 -1 840 -0.004877071 -2 -3 1677 -0.028289272</internalNodes>
      <leafValues>0.3382073 -0.9324634 1.1071423 0.020100517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1678 0.00073578133 0 -1 1679 0.0038479408 -2 -3 1234 -0.0008799003</internalNodes>
      <leafValues>-0.3604718 0.28028566 0.40756157 -0.042847533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1310 0.054176465 0 -1 1680 -0.0035456843 -2 -3 1681 -0.00883865</internalNodes>
      <leafValues>0.27219793 -0.07506649 0.19087276 -1.0041015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0015874753 0 -1 1682 0.03158591 -2 -3 821 0.0037710303</internalNodes>
      <leafValues>-0.6377256 0.25226164 0.123500116 -0.49170586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1683 -0.0046471856 0 -1 820 -0.0067847148 -2 -3 1049 0.0005992246</internalNodes>
      <leafValues>-1.533736 0.4299107 -0.58681947 0.0019929057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1684 -0.09569111 0 -1 1685 0.01885352 -2 -3 457 -0.0029207147</internalNodes>
      <leafValues>2.0176663 7.9775558 0.13833205 -0.14207248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1686 -0.13255757 0 -1 1687 -0.000994016 -2 -3 1688 -0.011991592</internalNodes>
      <leafValues>0.04546866 -0.38876873 -1.2436386 0.57001054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1689 -0.015656913 0 -1 1690 -0.12806025 -2 -3 1691 0.018657364</internalNodes>
      <leafValues>0.00011967721 1.1655482 -1.6357573 0.4281244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1692 -0.030702453 0 -1 1693 -0.06655653 -2 -3 1694 0.024780074</internalNodes>
      <leafValues>0.019735837 3.2053945 -0.851335 2.8213868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1695 -0.47979838 0 -1 1696 0.0022710813 -2 -3 601 0.004276568</internalNodes>
      <leafValues>-1.7193384 0.13251793 0.07154645 -0.4277179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1697 -0.0784693 0 -1 1698 0.057141244 -2 -3 603 0.004055293</internalNodes>
      <leafValues>-1.2531663 -7.5726027 0.07069453 -0.3398133</leafValues>
     </_>
     <_>
      <internalNodes>0 1 1699 -0.27694458 -1 -2 357 -0.0063148234</internalNodes>
      <leafValues>10.0 0.4035504 -0.053272314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1700 -0.1170755 0 -1 397 0.00031645352 -2 -3 1701 -0.014468261</internalNodes>
      <leafValues>-0.40966463 0.046280783 -1.0347633 0.22861661</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1661 -0.05974323 0 -1 1702 -0.17267811 -2 -3 1703 -0.002641854</internalNodes>
      <leafValues>6.45158 0.6324122 -0.36304075 0.041590434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1704 -0.004248397 0 -1 1258 0.023544863 -2 -3 1705 0.00022113213</internalNodes>
      <leafValues>-0.010920179 0.7150075 -0.5616964 -2.5858293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1706 0.039085023 0 -1 1117 0.04596837 -2 -3 1707 0.019919828</internalNodes>
      <leafValues>0.013016659 6.1550937 -1.5939772 0.8795003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1708 0.0055135386 0 -1 463 0.0018055349 -2 -3 1709 -0.17211105</internalNodes>
      <leafValues>-0.29165202 0.15630597 -1.480349 0.24466762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1710 -0.013798467 0 -1 1711 0.063402504 -2 -3 1712 0.017970912</internalNodes>
      <leafValues>0.15340503 -0.3884812 -0.38534924 0.41694033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1711 -0.066750325 0 -1 1713 0.08996062 -2 -3 1714 0.097810775</internalNodes>
      <leafValues>-0.5342426 1.0725877 0.023115097 0.7863748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1715 0.025333628 0 -1 1716 -0.0011996587 -2 -3 719 0.03293241</internalNodes>
      <leafValues>0.21293686 -0.093194425 -0.44154316 8.073829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1717 0.1063595 0 -1 1718 -0.01831624 -2 -3 1719 0.060332634</internalNodes>
      <leafValues>-0.23181096 0.14535956 -0.5367758 0.66962785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1720 0.06795913 0 -1 304 -0.00013619482 -2 -3 1721 0.0068515767</internalNodes>
      <leafValues>0.06343545 -0.25384283 -0.017467495 1.0852972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1722 0.017231684 0 -1 1723 -0.0060273744 -2 -3 1724 -0.008137349</internalNodes>
      <leafValues>0.31635162 -0.05358532 0.20407787 -1.3551097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1725 0.0572049 0 -1 1726 0.066504315 -2 -3 1727 -0.020630507</internalNodes>
      <leafValues>0.054946795 -0.4518577 -0.0146702835 -2.39082</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>74</maxWeakCount>
    <stageThreshold>-2.0590212</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1728 -0.011432468 0 -1 202 0.01158496 -2 -3 1729 -0.043051735</internalNodes>
      <leafValues>0.15028901 1.1402597 0.35040432 -0.4388215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.029554885 0 -1 1326 -0.015218904 -2 -3 321 -0.06783184</internalNodes>
      <leafValues>0.08216889 -0.5205171 0.7335515 -0.35599846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.028041298 0 -1 614 0.007332839 -2 -3 1730 -0.077059746</internalNodes>
      <leafValues>-0.503232 0.13157552 0.80991036 0.026015447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1344 -0.002434899 0 -1 594 -0.0005097047 -2 -3 145 -0.0039468603</internalNodes>
      <leafValues>0.48115373 -0.25322688 0.2177548 -0.49839482</leafValues>
     </_>
     <_>
      <internalNodes>1 2 697 0.0030285502 0 -1 547 -0.0035143448 -2 -3 304 0.00015406952</internalNodes>
      <leafValues>0.4143486 -0.09199627 -1.5931516 -0.4859424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1731 -0.0008299955 0 -1 1732 -0.07194832 -2 -3 1409 0.0046771066</internalNodes>
      <leafValues>-0.65299857 0.29754496 -0.51264626 0.13763793</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1733 0.040390838 0 -1 216 0.0039372947 -2 -3 1734 -0.050286893</internalNodes>
      <leafValues>-0.26647347 0.30396563 -0.7251474 0.20107602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.009210612 0 -1 1735 0.006002615 -2 -3 116 0.007374757</internalNodes>
      <leafValues>0.6977806 -0.9615044 -0.33248872 0.29047915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1736 -0.12996593 0 -1 1075 0.0017613734 -2 -3 1737 -0.03202381</internalNodes>
      <leafValues>-1.5262284 -0.44426176 -0.60084146 0.13744225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1738 -0.0016014325 0 -1 660 0.0023952452 -2 -3 401 -0.028654607</internalNodes>
      <leafValues>0.24489905 -0.84939593 0.6102369 -0.37765384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1739 -0.0027551078 0 -1 1740 0.008859534 -2 -3 1741 0.0007470564</internalNodes>
      <leafValues>-1.0807607 0.097294025 -0.17068473 0.2788318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 -0.1260316 0 -1 1742 -0.005859951 -2 -3 1743 0.0014878248</internalNodes>
      <leafValues>0.09005362 1.3169106 -0.34300768 0.10122098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1744 -0.19074133 0 -1 96 -0.019497573 -2 -3 1745 -0.00804918</internalNodes>
      <leafValues>1.3215703 -1.0262243 -0.5392561 0.11978174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1249 -0.0086769685 0 -1 456 0.002105012 -2 -3 197 0.0019339296</internalNodes>
      <leafValues>-0.39780954 0.5129974 -0.2687285 0.23866133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1746 -0.027288862 0 -1 1169 -0.05486413 -2 -3 704 0.0048869867</internalNodes>
      <leafValues>-8.820225 -1.0307099 0.086311206 -0.71841204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1747 0.00074091135 0 -1 1748 0.0059581613 -2 -3 1749 -0.008157368</internalNodes>
      <leafValues>-0.3995938 0.11940481 -0.44234517 0.41184542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 -0.0036586314 0 -1 1750 0.07975216 -2 -3 1751 0.023135705</internalNodes>
      <leafValues>-0.87957066 0.49073753 -0.01016279 0.6090299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1752 -0.014093788 0 -1 1753 -0.0001888081 -2 -3 65 -0.0031626623</internalNodes>
      <leafValues>0.37058726 -0.37085813 -0.8062756 -0.08325363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1754 0.06690862 0 -1 144 0.0015613635 -2 -3 1755 -0.024029948</internalNodes>
      <leafValues>0.10706243 -0.34526664 -6.559148 -1.2844243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 0.00068926974 0 -1 524 0.0023159105 -2 -3 446 -0.0037047276</internalNodes>
      <leafValues>-0.35522577 0.2620209 0.29801327 -0.34163886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1756 0.017015442 0 -1 1757 0.042762913 -2 -3 1758 -0.0031911933</internalNodes>
      <leafValues>0.1241025 -0.31655756 -0.25182965 -2.0400994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1611 0.0001678 0 -1 1759 -0.017972045 -2 -3 90 -0.003280838</internalNodes>
      <leafValues>-1.8572319 -0.20387961 -0.73716736 0.1847421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1760 -0.023923168 0 -1 1137 -0.013377264 -2 -3 1761 0.03151986</internalNodes>
      <leafValues>0.31107435 -0.46686667 0.18626803 -0.50876766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1762 -0.00094537775 0 -1 40 0.00720378 -2 -3 1656 -0.0040428555</internalNodes>
      <leafValues>-0.065488175 0.53478736 -0.82601947 -0.06887561</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1763 -0.08134202 0 -1 787 0.3319636 -2 -3 233 0.03797705</internalNodes>
      <leafValues>-2.0875108 -6.5895467 0.027154434 -1.8982825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1764 -0.057382926 0 -1 1765 -0.06568333 -2 -3 427 -0.009860339</internalNodes>
      <leafValues>1.7640308 -1.3162894 0.75889975 -0.015583068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1766 -0.0597401 0 -1 1767 -0.30503184 -2 -3 598 -0.0067787925</internalNodes>
      <leafValues>-10.0 -1.4393793 -0.64990515 0.05596321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 0.0031302786 0 -1 1768 0.0007679502 -2 -3 1003 -0.0009133885</internalNodes>
      <leafValues>-0.4311673 0.0771734 0.27294195 -0.36682233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 -0.00034917967 0 -1 78 -0.008323764 -2 -3 1769 -0.0117970705</internalNodes>
      <leafValues>0.44192195 -0.033419568 0.25636327 -0.48232526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1770 0.005249873 0 -1 1771 -0.1644052 -2 -3 1772 -0.042357758</internalNodes>
      <leafValues>-1.367183 -0.018717915 -1.091425 1.0899132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1773 0.016597511 0 -1 89 0.01457 -2 -3 1774 -0.02451827</internalNodes>
      <leafValues>0.0527511 -0.9475724 -0.15161684 -2.0112305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1437 0.0064570457 0 -1 1775 0.015370915 -2 -3 750 0.009398818</internalNodes>
      <leafValues>-0.028940257 -0.79804355 0.021866238 0.7262665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0025761854 0 -1 1198 0.0077701253 -2 -3 1776 -0.25103638</internalNodes>
      <leafValues>-0.6010447 0.26669893 1.8762869 0.06982372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1777 0.00083711534 0 -1 1272 0.010783793 -2 -3 1778 -0.001929841</internalNodes>
      <leafValues>0.11197729 -1.2373693 0.10280181 -0.614166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1779 -0.00083075656 0 -1 794 -0.00028824242 -2 -3 1613 -0.001184372</internalNodes>
      <leafValues>0.42220116 -0.28834164 0.13101336 -0.2848451</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.023935141 0 -1 1780 -0.030206218 -2 -3 1745 0.01436387</internalNodes>
      <leafValues>1.3213913 -1.4789135 0.044582278 -0.80484945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1781 -0.11726004 0 -1 1782 0.0064871674 -2 -3 488 0.11960218</internalNodes>
      <leafValues>-1.8767871 -0.41907623 0.03536769 -1.1805886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 0.0062900353 0 -1 1783 0.012544492 -2 -3 1784 0.0026888098</internalNodes>
      <leafValues>-0.3495797 0.0716851 0.8310068 -0.717849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1785 -0.23407891 0 -1 1786 0.025122076 -2 -3 1293 0.0030683845</internalNodes>
      <leafValues>-1.8022118 2.0259235 -0.14579591 0.1623752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 -0.005338145 0 -1 1787 0.02891076 -2 -3 299 0.00041894085</internalNodes>
      <leafValues>0.6322614 -1.5540081 0.054484736 -0.2979039</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1788 -0.08373612 0 -1 1789 -0.09273174 -2 -3 1790 0.01269565</internalNodes>
      <leafValues>3.9070349 -0.78777087 0.087830566 -0.44524792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1791 -0.032049477 0 -1 1792 0.0024537235 -2 -3 959 -0.0011805769</internalNodes>
      <leafValues>-0.89123297 0.09031039 0.27523243 -0.08508393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1422 -0.013610555 0 -1 1013 -0.00562925 -2 -3 1793 0.0052722925</internalNodes>
      <leafValues>-0.2695016 0.36459532 -0.31363901 0.16552901</leafValues>
     </_>
     <_>
      <internalNodes>0 1 1039 -0.19696502 -1 -2 632 0.008308619</internalNodes>
      <leafValues>6.33628 -0.091645814 0.2888212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1794 -0.15078613 0 -1 1795 -0.011461407 -2 -3 1796 0.03613841</internalNodes>
      <leafValues>0.7121073 -0.1840044 0.31161475 -0.59528816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1797 -0.015080872 0 -1 1798 0.053884074 -2 -3 950 0.041865937</internalNodes>
      <leafValues>-0.5989153 0.6539999 -0.0005720682 0.5783997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1799 0.009566007 0 -1 522 0.03967824 -2 -3 1800 0.0021538963</internalNodes>
      <leafValues>0.0705636 -0.73593765 -1.16242 0.15024664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1801 -0.016299311 0 -1 1802 0.045804754 -2 -3 1803 0.0024978074</internalNodes>
      <leafValues>-0.9925782 0.42885914 -0.106643066 0.2103362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1409 -0.011578254 0 -1 1520 -0.0020758582 -2 -3 1804 -0.16231853</internalNodes>
      <leafValues>-0.7160398 0.610547 1.1089665 -0.08629443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1805 0.022192128 0 -1 874 0.014662465 -2 -3 1806 -0.117261775</internalNodes>
      <leafValues>0.043441705 -0.75961 -1.3237133 -5.6334724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.0012261625 0 -1 1258 -0.03000632 -2 -3 1807 0.1801461</internalNodes>
      <leafValues>1.1852682 0.08453254 -0.22484535 2.0098627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1808 0.043056812 0 -1 1809 -0.00045391737 -2 -3 1810 -0.0013605768</internalNodes>
      <leafValues>0.10049337 -0.21949357 0.99734277 -0.41937318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1811 -0.40291315 0 -1 1812 -0.0010661809 -2 -3 1813 -0.03948162</internalNodes>
      <leafValues>-0.7198718 0.7441596 -0.86286086 -0.003312083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 -0.007227256 0 -1 1814 -0.024679035 -2 -3 1815 -0.06532784</internalNodes>
      <leafValues>0.79225516 -1.2561942 -0.37283987 0.08522263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1816 0.018195309 0 -1 1817 -0.010439416 -2 -3 452 -0.011044823</internalNodes>
      <leafValues>0.06634607 -0.40954953 -1.2428378 0.44285348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1818 0.015152685 0 -1 1819 0.018757116 -2 -3 654 0.0027332585</internalNodes>
      <leafValues>-0.020363787 0.673316 -1.7432983 -0.25112626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 -0.020552112 0 -1 1820 -0.026438128 -2 -3 1821 0.27918714</internalNodes>
      <leafValues>6.607183 1.1527371 0.0063461484 -0.8194233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1822 -0.0135801025 0 -1 1823 -0.24410763 -2 -3 1824 0.09945272</internalNodes>
      <leafValues>2.681834 -0.8445848 0.07762552 -0.38650838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1825 -0.0012143978 0 -1 1532 0.0027279505 -2 -3 30 -0.009800043</internalNodes>
      <leafValues>-0.105890706 0.3501418 0.55035955 -0.28645423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1826 -0.030387156 0 -1 1827 0.6972152 -2 -3 1828 0.5290787</internalNodes>
      <leafValues>-0.55367553 3.6323266 0.017528333 0.9961152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 0.106099494 0 -1 401 0.026359659 -2 -3 1829 -0.010493355</internalNodes>
      <leafValues>-0.23886505 0.08760763 0.87254804 -0.6056945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1830 -0.0076146405 0 -1 1831 -0.026707744 -2 -3 1832 0.0056766793</internalNodes>
      <leafValues>0.56483215 -0.049220502 0.6492533 4.325674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1833 0.00063029036 0 -1 1834 -0.005362626 -2 -3 1835 -0.0031819628</internalNodes>
      <leafValues>0.12118195 -0.48607776 -0.78976405 0.16947588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1836 0.11182839 0 -1 1837 0.06581225 -2 -3 1838 -0.13457188</internalNodes>
      <leafValues>-0.048344966 1.2330036 5.6875286 0.59793574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1839 -0.03454057 0 -1 882 0.002355053 -2 -3 1840 -0.18526068</internalNodes>
      <leafValues>0.097312905 -0.23293146 1.0500158 -1.3201919</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1841 0.49625027 -1 -2 1343 0.004796412</internalNodes>
      <leafValues>10.0 0.040596463 -0.3994349</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1842 -0.024353566 0 -1 1621 0.05795202 -2 -3 1843 -0.022569293</internalNodes>
      <leafValues>-0.7418217 2.3964047 0.625339 -0.008971683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1844 0.00054686936 0 -1 880 0.04646741 -2 -3 1845 0.0019219045</internalNodes>
      <leafValues>-0.2305512 0.48900688 -0.06451642 0.37832347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 0.0035579142 0 -1 754 -0.018370744 -2 -3 1846 -0.029345915</internalNodes>
      <leafValues>-0.4586985 0.08199573 -1.0299186 0.120365866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1847 0.13024402 0 -1 1848 0.08133693 -2 -3 1849 -0.06962298</internalNodes>
      <leafValues>0.07966163 -0.3743883 -0.834881 0.83336174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1850 0.010545524 0 -1 67 -0.110104844 -2 -3 1851 -0.010109538</internalNodes>
      <leafValues>-0.31085196 0.07964693 -0.25891277 -1.6425785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1852 0.024931906 0 -1 1853 -0.019033577 -2 -3 1854 -0.00889855</internalNodes>
      <leafValues>-0.029327577 -1.1036439 1.2135345 0.16747242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1855 -0.48291817 0 -1 1856 -0.013056936 -2 -3 1857 -0.021865657</internalNodes>
      <leafValues>-1.914174 -4.513623 -0.23925662 0.0821471</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 -0.0036020456 0 -1 1858 0.01668866 -2 -3 1859 -0.014051411</internalNodes>
      <leafValues>0.25494817 -0.6811207 0.24390262 -0.26873785</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>71</maxWeakCount>
    <stageThreshold>-2.028337</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 312 -0.061752215 0 -1 1860 -0.1599858 -2 -3 769 -0.0055037867</internalNodes>
      <leafValues>0.9007169 -0.041088283 0.19407009 -0.5165675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1861 -0.024280358 0 -1 936 0.0045945784 -2 -3 1862 -0.009820973</internalNodes>
      <leafValues>0.5283369 -0.894928 0.229291 -0.57536244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.03100993 0 -1 96 0.024959523 -2 -3 558 0.021812111</internalNodes>
      <leafValues>-0.48148432 0.17470197 -0.23150502 0.6424244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -0.021563966 0 -1 1851 -0.0037056955 -2 -3 1863 -0.6406023</internalNodes>
      <leafValues>0.4375354 -0.5192962 0.7254088 -0.32799438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 0.0056266747 0 -1 826 0.007933836 -2 -3 1864 -0.00078001874</internalNodes>
      <leafValues>-0.43320915 0.26641798 0.65307075 -0.20865528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1865 0.0006276543 0 -1 1866 -0.002568 -2 -3 937 0.0007776175</internalNodes>
      <leafValues>0.35727358 -0.37878597 -0.16103485 0.46667686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0017107171 0 -1 1867 -0.033721946 -2 -3 1868 -0.05671577</internalNodes>
      <leafValues>-0.2542385 0.23819725 0.72087646 -0.7701137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 0.0013283881 0 -1 1869 0.00041232782 -2 -3 1303 -0.0039053678</internalNodes>
      <leafValues>-0.5021173 0.13161235 -0.71122307 0.33200893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1870 -0.022818089 0 -1 1871 0.107600704 -2 -3 1114 -0.017604902</internalNodes>
      <leafValues>-2.2239964 -7.1284 -0.46353182 0.11090737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.0010161758 0 -1 1872 -0.0019064615 -2 -3 276 -0.006623486</internalNodes>
      <leafValues>0.50778395 -0.06596149 0.1965298 -0.45440367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1873 -0.19059107 0 -1 1874 0.004256609 -2 -3 849 -0.012819226</internalNodes>
      <leafValues>-0.77751267 1.075949 -0.7519504 0.025863247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 0.037066717 0 -1 520 0.00081792136 -2 -3 1875 -0.009291362</internalNodes>
      <leafValues>-0.22165011 0.18010347 1.2364863 -0.014111231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1876 -0.030987322 0 -1 1877 0.104640774 -2 -3 41 0.0025882847</internalNodes>
      <leafValues>-2.1096416 -0.31523803 0.114876576 -0.42233917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1477 -0.006429697 0 -1 1878 0.004019104 -2 -3 1879 0.0026045814</internalNodes>
      <leafValues>-1.5064858 0.17510289 0.14878133 -0.26925614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 0.0011216465 0 -1 898 0.0018249968 -2 -3 1880 0.0068876753</internalNodes>
      <leafValues>-0.39477944 0.2925314 0.40395835 -0.38962248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1049 0.024808776 0 -1 1881 -0.022836376 -2 -3 1882 -0.056655068</internalNodes>
      <leafValues>0.17282924 -0.23404734 0.5436959 -1.3718852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1883 -0.012117658 0 -1 1884 0.13904104 -2 -3 815 0.0012972115</internalNodes>
      <leafValues>-1.0845822 1.6493971 -0.09479749 0.3306669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1885 0.008670079 0 -1 197 0.0023507322 -2 -3 1886 -0.008027042</internalNodes>
      <leafValues>-0.0409523 0.5084924 0.12033731 -0.8118631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 -0.061626617 0 -1 1887 0.0035659978 -2 -3 1888 -0.20557831</internalNodes>
      <leafValues>-1.1109223 0.43739262 -1.5202558 0.061223954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1889 0.016919404 0 -1 1890 -0.015996248 -2 -3 1891 0.10635926</internalNodes>
      <leafValues>0.436502 -0.048351333 -1.3201374 0.60097885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1892 0.051805343 0 -1 179 -0.023690261 -2 -3 1320 0.0011647452</internalNodes>
      <leafValues>-1.4832648 0.07853555 -0.90168536 0.5801654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1893 0.004353379 0 -1 1894 -0.15026933 -2 -3 1400 0.06787174</internalNodes>
      <leafValues>0.4250917 -0.3380549 -0.0051783677 0.61022085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1011 0.0008335224 0 -1 1895 0.00020186666 -2 -3 1896 -0.00802522</internalNodes>
      <leafValues>-0.59934086 0.13693425 0.37516722 -0.12786019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1897 0.19560757 0 -1 1898 0.014625391 -2 -3 1899 -0.012644307</internalNodes>
      <leafValues>0.10939773 -0.5428828 0.53139895 -0.87456006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.004689672 0 -1 1900 0.2554441 -2 -3 1901 0.011353147</internalNodes>
      <leafValues>-0.035039037 0.4875256 -1.157466 0.43835312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1902 0.072924174 0 -1 1161 0.008278638 -2 -3 1903 -0.0011182313</internalNodes>
      <leafValues>-0.07096635 0.3252255 0.24179955 -0.6225384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.00023125293 0 -1 1904 -0.042250462 -2 -3 351 -0.0006455688</internalNodes>
      <leafValues>0.18879499 -0.70530367 -0.39213496 0.19047216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1905 0.0960319 0 -1 1906 0.118228525 -2 -3 1907 -0.003693311</internalNodes>
      <leafValues>0.081675194 -0.54790735 0.004875251 -1.2645694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1908 0.0033681337 0 -1 1909 -0.02700441 -2 -3 1910 -0.009418828</internalNodes>
      <leafValues>-2.654617 0.05737728 0.6359024 -0.86787987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.0055439156 0 -1 1296 0.0013505584 -2 -3 764 -0.004013222</internalNodes>
      <leafValues>-0.15781668 0.65518063 -0.71391064 -0.030900132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1911 0.005127916 0 -1 269 -0.0006094585 -2 -3 704 0.0029017061</internalNodes>
      <leafValues>0.23335177 -0.31461927 0.3261537 -0.64690065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 0.0024307952 0 -1 981 0.006733954 -2 -3 477 0.0067988513</internalNodes>
      <leafValues>0.09887191 -0.5879129 -0.874708 0.2871955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1912 0.004379214 0 -1 312 -0.0673489 -2 -3 1913 -6.148512e-05</internalNodes>
      <leafValues>-0.2470702 0.12838553 -0.5708395 0.39340758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.012706725 0 -1 1914 -0.0037291534 -2 -3 1915 0.11109981</internalNodes>
      <leafValues>0.9337062 0.018477015 -0.008097909 -0.5805775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1916 0.0024397508 0 -1 1917 0.038703956 -2 -3 154 -0.0085987765</internalNodes>
      <leafValues>0.03610048 -0.63377756 -0.35354793 0.28370067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0034510347 0 -1 1918 -0.005704904 -2 -3 1919 0.01590905</internalNodes>
      <leafValues>-0.42426202 0.5008928 -0.21267296 0.24126452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.019875221 0 -1 110 -0.06282914 -2 -3 1100 -0.0025347439</internalNodes>
      <leafValues>2.5924127 -1.7367789 -0.35789493 0.09272169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1920 -0.011260733 0 -1 1921 0.18049508 -2 -3 1922 -0.00243154</internalNodes>
      <leafValues>-0.02114522 6.8718615 1.249119 6.7029924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1923 -0.061205417 0 -1 1924 0.08106144 -2 -3 1925 -0.019949075</internalNodes>
      <leafValues>-0.53669226 1.904862 0.7004005 0.0018627024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1527 -0.027668213 0 -1 1926 0.26629776 -2 -3 448 -0.054650567</internalNodes>
      <leafValues>-0.9720749 8.863869 1.0806277 0.0050715487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1927 -0.0029008228 0 -1 212 -0.013018256 -2 -3 1928 0.006170459</internalNodes>
      <leafValues>0.9735582 0.045761738 -0.3726568 0.6236503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.042245142 0 -1 507 0.005762955 -2 -3 1929 -0.022587687</internalNodes>
      <leafValues>-0.7344615 0.48129648 0.9042162 0.014626511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1930 -0.0026287695 0 -1 1931 0.0007058558 -2 -3 1932 -0.020902682</internalNodes>
      <leafValues>0.30362856 -0.31578392 -0.67568326 -0.08088299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 512 0.014256708 0 -1 1009 -0.010318137 -2 -3 1933 -0.0061450223</internalNodes>
      <leafValues>-0.6775321 0.065342404 0.13751438 -1.283674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1934 0.0024667042 0 -1 716 0.0058879643 -2 -3 309 -0.204611</internalNodes>
      <leafValues>0.15011643 -0.2679986 1.4137125 -0.54329604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1935 0.12372348 0 -1 487 0.0012808788 -2 -3 1936 -0.005162528</internalNodes>
      <leafValues>0.03338419 -0.473845 1.0435281 -0.093398556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1937 -0.010064881 0 -1 1938 -0.031137265 -2 -3 1939 -0.2531129</internalNodes>
      <leafValues>2.334829 -1.4720871 -0.92752725 0.04398776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1940 0.012024654 0 -1 1941 0.0018496723 -2 -3 70 0.09007768</internalNodes>
      <leafValues>-0.1199486 0.31954253 -0.080355875 -0.88905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1942 -0.021272074 0 -1 1943 0.022647914 -2 -3 1944 -0.005109631</internalNodes>
      <leafValues>-0.02192423 0.8385574 0.28825295 -0.13748467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1945 0.0074200146 0 -1 1946 0.09935714 -2 -3 611 -0.0020317012</internalNodes>
      <leafValues>0.02989713 1.2514305 0.4250596 -0.7163097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1947 -0.010123661 0 -1 1948 0.06527856 -2 -3 1869 -0.00013715884</internalNodes>
      <leafValues>-0.9065074 0.42069826 0.21208528 -0.10982519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1949 0.00029766426 0 -1 1950 -0.023258382 -2 -3 1951 0.025853265</internalNodes>
      <leafValues>0.5500557 -0.22053199 0.24829713 -0.37672</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 -0.02693768 0 -1 1952 0.017041026 -2 -3 1953 0.033138797</internalNodes>
      <leafValues>-1.1038363 0.7863479 0.050274707 -0.80376506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1954 -0.0420044 0 -1 1955 0.00050053257 -2 -3 776 -0.022414368</internalNodes>
      <leafValues>0.6610363 -0.34298238 -0.8521793 -0.021058679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 -0.0036345115 0 -1 1540 -0.012814165 -2 -3 1745 0.004412732</internalNodes>
      <leafValues>-0.7132544 0.34758085 0.009797447 -0.42342874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 956 -0.002285244 0 -1 416 0.012544699 -2 -3 1956 -0.007934849</internalNodes>
      <leafValues>0.19733408 -0.55357736 0.31153324 -0.28997388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.005610117 0 -1 1957 -0.00014140058 -2 -3 1958 -0.006878235</internalNodes>
      <leafValues>0.124242984 -0.2753002 0.48903757 -0.10934796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.052247785 0 -1 1959 -0.00977052 -2 -3 1960 -0.018678201</internalNodes>
      <leafValues>0.20817555 -0.34342292 -0.84296125 0.2131441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1961 -0.045273833 0 -1 1962 -0.01746235 -2 -3 1963 -0.036453683</internalNodes>
      <leafValues>0.6430435 -1.3054131 -1.2030731 0.037892185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1350 0.0021558446 0 -1 1964 -0.46014243 -2 -3 1965 -0.00039154786</internalNodes>
      <leafValues>2.07037 0.054278962 0.08002195 -0.5886303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 -0.0009770831 0 -1 407 -0.002165191 -2 -3 668 -0.0010089164</internalNodes>
      <leafValues>0.43306324 -0.034740575 0.15592994 -0.40635374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1966 -0.059815615 0 -1 1967 0.0015659954 -2 -3 1230 -0.024682358</internalNodes>
      <leafValues>-1.1115777 0.17223574 -0.8814807 0.050566915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1968 0.030200861 0 -1 1280 0.008816214 -2 -3 627 -0.0032426743</internalNodes>
      <leafValues>-0.6938334 -0.0756019 -0.36737445 0.19078007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1969 0.003254742 0 -1 725 0.0034753387 -2 -3 1970 -0.052813064</internalNodes>
      <leafValues>0.09137662 -0.3801939 0.55423355 -0.6661004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 0.0142446365 0 -1 825 -0.00911119 -2 -3 1971 0.32796383</internalNodes>
      <leafValues>0.055627216 -0.72781587 -0.71539646 3.3963244</leafValues>
     </_>
     <_>
      <internalNodes>0 1 1972 -0.06391099 -1 -2 1973 -0.13883254</internalNodes>
      <leafValues>9.588065 -1.5622789 0.0055426764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1974 -0.017034642 0 -1 705 0.024038233 -2 -3 1764 0.017408574</internalNodes>
      <leafValues>-0.06289297 0.34490475 2.425153 -1.341924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 -0.030007295 0 -1 1975 -0.025686665 -2 -3 1081 0.0011841545</internalNodes>
      <leafValues>0.8064782 -0.33104458 0.042333122 -0.41946092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1976 0.009105809 0 -1 1977 0.34232834 -2 -3 1978 -0.1175952</internalNodes>
      <leafValues>-0.010099531 -1.262536 6.261204 0.63044375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1979 0.023113748 0 -1 1980 -0.028387878 -2 -3 1981 -0.012330393</internalNodes>
      <leafValues>-1.2309844 -0.0104742255 -0.7203668 1.1545098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 843 0.011114003 0 -1 1982 0.17279035 -2 -3 1983 0.0034961158</internalNodes>
      <leafValues>0.017116968 5.593212 -1.333671 0.28376633</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>73</maxWeakCount>
    <stageThreshold>-1.9263147</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1984 -0.13235472 0 -1 27 -0.009311798 -2 -3 4 -0.02809745</internalNodes>
      <leafValues>1.0976199 0.19607843 0.33773863 -0.33418044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1985 0.0013000607 0 -1 1813 -0.012105849 -2 -3 1986 -0.031136695</internalNodes>
      <leafValues>-0.8929687 -0.16551355 0.5854603 -0.23655982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1878 -0.0033874875 0 -1 1987 0.0030528521 -2 -3 1988 0.011372935</internalNodes>
      <leafValues>-0.37554753 0.52105194 -0.20286508 -1.3471615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.0009261308 0 -1 437 0.0012625703 -2 -3 1204 -0.00082571525</internalNodes>
      <leafValues>-0.6366253 0.21613614 0.5883053 -0.023096535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1989 -0.0029004964 0 -1 1990 0.002758875 -2 -3 155 -0.0032195693</internalNodes>
      <leafValues>-0.9529741 -0.06545383 0.29394594 -0.288311</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.0034817094 0 -1 733 -0.00051487994 -2 -3 1991 0.018997641</internalNodes>
      <leafValues>0.2722743 -0.24972741 -0.756257 0.13687068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.001967292 0 -1 1992 -0.009294155 -2 -3 1993 0.11258137</internalNodes>
      <leafValues>-0.72564054 0.40089226 -0.094264835 -1.2523873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.0011799047 0 -1 150 0.0020616879 -2 -3 1994 0.02520063</internalNodes>
      <leafValues>-0.3407832 0.23033766 0.3689638 -0.6513752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1995 -0.065072894 0 -1 1996 0.025103334 -2 -3 1997 0.013136821</internalNodes>
      <leafValues>-0.9999836 1.7782093 -0.20912838 0.23177247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 -0.0062474175 0 -1 1869 0.00025397417 -2 -3 1998 0.06131974</internalNodes>
      <leafValues>0.1052516 1.0833536 -0.22705479 0.17026682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1999 -0.02015682 0 -1 2000 0.052229553 -2 -3 1077 0.009901595</internalNodes>
      <leafValues>-1.8343185 -0.42055717 -0.050661378 0.4051405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1601 -0.015091959 0 -1 2001 -0.00566885 -2 -3 559 0.006181024</internalNodes>
      <leafValues>-0.69966435 0.5424807 -0.5080598 0.029433256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 0.005020156 0 -1 1477 0.010472465 -2 -3 2002 0.014410961</internalNodes>
      <leafValues>0.083262846 -1.2606285 -0.90384567 1.6123744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2003 -0.020233452 0 -1 1471 -0.067031145 -2 -3 484 0.013216253</internalNodes>
      <leafValues>-2.1592398 -0.609714 0.115953654 -0.46178028</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 -0.0038550561 0 -1 737 -0.122882515 -2 -3 88 0.005269907</internalNodes>
      <leafValues>1.6262815 -1.2352183 -0.06876038 0.3698169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.009279233 0 -1 1836 0.06919898 -2 -3 1969 -0.00072716444</internalNodes>
      <leafValues>-0.6929429 0.7835231 0.20059273 -0.23801568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2004 -0.0035106083 0 -1 2005 0.0015094582 -2 -3 43 -0.048724823</internalNodes>
      <leafValues>-0.33374792 0.41931754 0.3734816 -0.299925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2006 -0.34703267 0 -1 214 -0.0034874035 -2 -3 1074 -0.0012504939</internalNodes>
      <leafValues>0.53154355 -1.5153791 0.2436413 -0.11098206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2007 -0.00018106005 0 -1 2008 -0.00018551934 -2 -3 2009 0.0035721124</internalNodes>
      <leafValues>0.42887065 -0.32018018 -0.36157995 0.22030127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2010 -0.0005746768 0 -1 1098 0.014048442 -2 -3 2011 0.017446127</internalNodes>
      <leafValues>0.15961947 -1.2202008 -0.43848115 0.31334966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2012 -0.0037473526 0 -1 2013 0.0060384586 -2 -3 2014 -0.0038920082</internalNodes>
      <leafValues>0.6114083 -0.42821884 -0.47540098 0.022169486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 0.0109105725 0 -1 2015 0.012639331 -2 -3 244 0.0018511636</internalNodes>
      <leafValues>0.014669414 -0.5860537 0.083509326 1.2081172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2016 0.0698428 0 -1 277 0.0014780997 -2 -3 2017 0.011230196</internalNodes>
      <leafValues>0.0378849 -0.45785725 -0.40655714 1.1474231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 -0.018012237 0 -1 2018 0.032531396 -2 -3 1906 -0.051966973</internalNodes>
      <leafValues>-0.38508207 -2.0786858 -0.56377953 0.10979903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 0.008292064 0 -1 270 0.1740478 -2 -3 2019 -0.023625735</internalNodes>
      <leafValues>0.0792306 -0.8886315 -0.8385745 1.6248875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2020 -0.105494864 0 -1 2021 -0.0013656376 -2 -3 2022 0.031940773</internalNodes>
      <leafValues>-0.57629365 0.98086655 -0.19935557 0.18740629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2023 0.025093738 0 -1 1156 -0.005466149 -2 -3 2024 0.037327796</internalNodes>
      <leafValues>-0.55691606 0.1557325 -0.14051676 -1.1385227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2025 -0.08330178 0 -1 2026 0.0055079293 -2 -3 2027 0.018758755</internalNodes>
      <leafValues>-0.94337827 1.0089942 0.071274176 -0.73633313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 -0.0020134486 0 -1 714 -0.0012391987 -2 -3 2028 0.0012200195</internalNodes>
      <leafValues>0.38555807 -0.12155359 -0.37945953 0.13091896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0039884695 0 -1 2029 -0.04816543 -2 -3 2030 0.021700362</internalNodes>
      <leafValues>1.4038969 -0.8443919 -0.011209408 0.62740785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2031 0.0023641537 0 -1 2032 -0.0010622817 -2 -3 367 -0.014283191</internalNodes>
      <leafValues>0.23164286 -0.17719366 -0.12356964 -0.8947602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2033 0.049350098 0 -1 2034 0.0235776 -2 -3 2035 -0.0046207346</internalNodes>
      <leafValues>0.0014533154 -0.5683423 1.311402 0.17632794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2036 -0.78384244 0 -1 2037 -0.016004626 -2 -3 748 -0.0040185833</internalNodes>
      <leafValues>-1.7203109 1.3682231 0.32628334 -0.09816423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2038 0.009212518 0 -1 2039 0.10703823 -2 -3 2040 -0.059649732</internalNodes>
      <leafValues>-0.0068882634 0.84866184 0.6526391 -1.4709544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.028747145 0 -1 2041 -0.022729747 -2 -3 2042 0.03938918</internalNodes>
      <leafValues>-0.63372165 0.06889815 -1.038947 0.7094018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1942 -0.024365501 0 -1 2043 -0.0023535886 -2 -3 2044 -0.032056645</internalNodes>
      <leafValues>-0.5043741 0.6658669 -0.8893681 -0.010728393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.013330693 0 -1 2045 -0.0015789404 -2 -3 1461 -0.0052988185</internalNodes>
      <leafValues>1.5118223 0.22612539 -0.9809259 -0.009925427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 -0.002501917 0 -1 2046 0.00082091463 -2 -3 2047 -0.042258717</internalNodes>
      <leafValues>-0.6299428 0.3791533 0.68948233 0.025670523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.016801164 0 -1 2048 -0.0014413465 -2 -3 2049 0.034105048</internalNodes>
      <leafValues>0.25608695 -0.09530031 -1.3881893 0.6241003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 618 -0.067756094 0 -1 2050 -0.007860564 -2 -3 910 -0.0036098016</internalNodes>
      <leafValues>1.4893802 -1.5423939 -0.46754515 0.06162976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 -0.0015167556 0 -1 2051 0.0032531968 -2 -3 2052 0.015131545</internalNodes>
      <leafValues>0.1858774 -0.53117454 -0.45420563 0.04505798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2053 0.14352302 0 -1 2054 -0.010808864 -2 -3 2055 -0.00041859047</internalNodes>
      <leafValues>1.0143269 -0.035592373 1.6681721 -0.44356915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2056 -0.028596796 0 -1 2057 -0.0064019845 -2 -3 2058 0.018503357</internalNodes>
      <leafValues>0.093001045 -0.22653608 0.682166 -1.1577092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.049355537 0 -1 2059 -0.01034867 -2 -3 2060 -0.07309812</internalNodes>
      <leafValues>0.39793053 -0.081143446 1.0342299 -0.92236674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2061 0.026256865 0 -1 154 -0.06461105 -2 -3 2062 -0.12845986</internalNodes>
      <leafValues>-0.5800414 0.04776818 10.0 -1.4621489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2063 -0.002458177 0 -1 1227 0.0039255796 -2 -3 2064 0.0025167372</internalNodes>
      <leafValues>0.08540988 0.9550991 -0.32157487 0.0687781</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.0016819676 0 -1 2065 0.035215024 -2 -3 2066 0.02789589</internalNodes>
      <leafValues>-0.1785657 -1.2747715 0.10118584 -0.3977748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1845 0.0018791328 0 -1 1533 -0.114803776 -2 -3 2067 0.0028460978</internalNodes>
      <leafValues>0.34055376 -0.25448602 0.2790966 -0.3133574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2068 0.0030601735 0 -1 2069 0.004452315 -2 -3 1880 0.013755441</internalNodes>
      <leafValues>-0.1990724 0.19477361 0.6063089 -0.08551476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2070 -0.00052469224 0 -1 2071 -0.03620122 -2 -3 460 0.004283102</internalNodes>
      <leafValues>-0.048173144 -0.781308 0.16157728 -0.36331555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0008162971 0 -1 2013 -0.0062227026 -2 -3 2072 -0.0005705046</internalNodes>
      <leafValues>-0.30024368 0.3076212 0.10898245 -0.37354353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2073 -0.0081207305 0 -1 2074 -0.008819744 -2 -3 776 0.012256932</internalNodes>
      <leafValues>-0.68882394 0.3162086 -0.0023704793 -0.45693746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2075 0.001414374 0 -1 2076 0.03035948 -2 -3 2077 0.0001216098</internalNodes>
      <leafValues>0.081902206 -0.40471184 0.2604449 -0.31118733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1516 0.009333969 0 -1 1353 0.018171236 -2 -3 1007 0.034115337</internalNodes>
      <leafValues>-0.10167207 0.39308524 0.87721497 -0.49638763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 0.0037183706 0 -1 1322 0.0035594937 -2 -3 2078 0.033342488</internalNodes>
      <leafValues>-0.19240831 0.13704008 -1.2515124 0.024022778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 0.008957313 0 -1 2079 -0.050065793 -2 -3 2080 -0.030823046</internalNodes>
      <leafValues>-0.24336849 0.091829345 -6.166028 -1.1921788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1803 0.01816938 0 -1 547 0.011238709 -2 -3 2081 -0.16007492</internalNodes>
      <leafValues>-0.0031580285 0.77036434 -0.9981884 4.398011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 703 0.004377079 0 -1 2082 0.0018295491 -2 -3 339 0.0069876397</internalNodes>
      <leafValues>-0.04673468 0.2989323 -1.0594338 0.048967376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0010691717 0 -1 2083 -0.00033180404 -2 -3 58 0.81525236</internalNodes>
      <leafValues>0.00294337 -1.0897192 0.04523756 1.3714256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 -0.0035617705 0 -1 2084 -0.02383102 -2 -3 711 0.0045982236</internalNodes>
      <leafValues>1.978186 -0.29097143 0.18710105 -0.1802568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2085 0.012456858 0 -1 1036 0.0008271997 -2 -3 2086 0.17156719</internalNodes>
      <leafValues>-0.02489226 0.37469438 -0.46069282 0.56746703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.011691976 0 -1 2087 0.0506789 -2 -3 2088 -0.0024309838</internalNodes>
      <leafValues>0.010567614 1.1518183 0.16778122 -0.14159271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 0.00048337743 0 -1 2089 -0.0023220726 -2 -3 2090 0.0033057497</internalNodes>
      <leafValues>0.14976327 -0.3446438 -0.034608293 0.37941682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2091 -0.19370803 0 -1 2092 0.02795333 -2 -3 2093 -0.11656383</internalNodes>
      <leafValues>-1.6890624 3.3340576 0.72471684 -0.01525721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2094 -0.0057142926 0 -1 2095 0.16414937 -2 -3 2096 0.0033071055</internalNodes>
      <leafValues>0.16293275 -1.3311477 -0.27797055 0.20374374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2097 0.026809737 0 -1 352 -0.012897003 -2 -3 1664 -0.0016453167</internalNodes>
      <leafValues>-0.5048022 0.001422111 0.9597051 -0.15277357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2098 -0.46044183 0 -1 2099 -0.09736291 -2 -3 1716 0.01641094</internalNodes>
      <leafValues>1.4291128 -1.4868473 -0.0046048257 0.7424112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2100 0.01741658 0 -1 2101 -0.020422481 -2 -3 2102 -0.08134098</internalNodes>
      <leafValues>-0.36717123 0.14305148 9.481867 -0.24057229</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2103 -0.103706464 0 -1 1113 -0.0038311547 -2 -3 2104 0.025818752</internalNodes>
      <leafValues>-0.49546593 2.2471418 -0.04009091 0.68234277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2105 -0.13184142 0 -1 2106 0.009593803 -2 -3 2107 -0.018849649</internalNodes>
      <leafValues>-0.35205704 0.40319473 0.18308061 -0.2022879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2108 -0.010150682 0 -1 2109 -0.22998649 -2 -3 1317 0.012237325</internalNodes>
      <leafValues>1.8689507 -0.35068095 0.020549564 0.5762286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2110 -0.016679246 0 -1 2111 -0.00054350623 -2 -3 2112 -0.03079027</internalNodes>
      <leafValues>0.15379938 -0.114494726 -1.1456692 2.2918255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 0.010156095 0 -1 2113 -0.088026084 -2 -3 2114 0.04920963</internalNodes>
      <leafValues>-3.4455507 0.040897768 -0.75215715 0.68827474</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>80</maxWeakCount>
    <stageThreshold>-2.3127768</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 2115 -0.22049017 0 -1 2 -0.025648449 -2 -3 375 0.013584832</internalNodes>
      <leafValues>0.9800274 -0.025934402 -0.441535 0.18542475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.007211394 0 -1 2116 0.00063940685 -2 -3 78 0.015352786</internalNodes>
      <leafValues>0.5265702 -0.7205486 -0.43313587 0.33748782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1519 0.0039375867 0 -1 2117 0.008092458 -2 -3 2118 0.06186018</internalNodes>
      <leafValues>-0.40436897 0.41128743 -0.37081042 0.51809245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.0142297875 0 -1 2119 0.012073485 -2 -3 322 0.0072422773</internalNodes>
      <leafValues>-0.22514501 0.527003 -0.747992 -0.08607767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.002456264 0 -1 2120 -0.06525725 -2 -3 815 0.00022634014</internalNodes>
      <leafValues>-0.45922223 0.07732045 -0.27158907 0.5983588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.0043230252 0 -1 2121 -0.26514035 -2 -3 1062 0.0040932717</internalNodes>
      <leafValues>-2.4942636 -0.6914157 -0.15902902 0.30142882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2122 -0.15275478 0 -1 1472 -0.0026722318 -2 -3 1933 -0.0028994977</internalNodes>
      <leafValues>-1.2055324 -0.14494444 0.29554552 -0.14371252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2123 -0.008841332 0 -1 2124 0.033647135 -2 -3 1564 -0.0041850535</internalNodes>
      <leafValues>0.24008851 -1.0075897 0.12022453 -0.56625175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2125 0.0127032045 0 -1 71 -0.002713084 -2 -3 1196 -0.00016929116</internalNodes>
      <leafValues>-0.85026 -0.0815601 0.42319956 -0.3338824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1779 -0.0005344964 0 -1 510 -0.0026848903 -2 -3 2126 -0.018559761</internalNodes>
      <leafValues>-0.52047527 0.32705233 -0.8380967 -0.09134885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 -0.02518091 0 -1 2127 0.2633429 -2 -3 1033 -0.01848289</internalNodes>
      <leafValues>-1.084057 0.6885887 -1.3045343 0.07506432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2128 -0.02177021 0 -1 1373 -0.0053400993 -2 -3 460 0.00033760804</internalNodes>
      <leafValues>-1.2507135 0.55361384 -0.39481977 0.078904234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2129 0.026771627 0 -1 2130 0.00093562575 -2 -3 522 -0.015576186</internalNodes>
      <leafValues>-0.11117259 0.28241536 -1.2405311 -0.15719233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2131 0.015844114 0 -1 1680 0.002526537 -2 -3 2132 -0.0058793696</internalNodes>
      <leafValues>-0.038737714 0.43300995 0.99854356 -0.7303429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2133 0.011298946 0 -1 2134 0.0032891706 -2 -3 385 0.0058077667</internalNodes>
      <leafValues>-0.10870473 0.260109 -0.964168 -0.040141825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.0026462357 0 -1 1478 -0.001746379 -2 -3 2135 0.02482871</internalNodes>
      <leafValues>-0.2068571 0.20986289 -0.8827898 0.04040057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 0.00040808617 0 -1 150 0.0013682487 -2 -3 815 -0.00027649762</internalNodes>
      <leafValues>-0.32397503 0.18999076 0.6516388 -0.105719864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1879 0.011667741 0 -1 2136 -0.003025412 -2 -3 2137 -0.006768637</internalNodes>
      <leafValues>-0.4920739 0.13446422 0.16767964 -0.8072087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 -0.0027884431 0 -1 2138 -0.002276766 -2 -3 2139 0.0006061683</internalNodes>
      <leafValues>-0.38746926 0.36748144 -0.48759538 0.0697196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 85 0.0049578617 0 -1 2140 -0.0038985685 -2 -3 1422 -0.057540007</internalNodes>
      <leafValues>0.23174082 -0.14039317 1.4594456 -0.8720927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2141 0.079389825 0 -1 603 0.0037024363 -2 -3 2142 0.010814027</internalNodes>
      <leafValues>0.038031954 -0.5376232 1.027496 -1.2709264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2143 -0.028375804 0 -1 2144 0.0010151325 -2 -3 2145 0.110670954</internalNodes>
      <leafValues>-0.064178206 -1.085056 0.07010361 -1.6393837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2146 -0.022811158 0 -1 2147 -0.007848599 -2 -3 1662 0.032487795</internalNodes>
      <leafValues>0.18521696 -2.014538 0.06369753 -0.5600399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.0009566127 0 -1 2148 0.2079381 -2 -3 2149 -0.0056330636</internalNodes>
      <leafValues>0.042835496 0.63148594 -0.7650481 -0.10132594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 665 -0.013118034 0 -1 882 -0.0049558626 -2 -3 1783 0.047600992</internalNodes>
      <leafValues>-0.7354892 0.46417987 -0.27675328 0.15410581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2150 -0.030489206 0 -1 2151 0.027295548 -2 -3 2152 0.026787437</internalNodes>
      <leafValues>-2.0833006 0.00075272896 -0.069280446 0.32930592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2153 0.068705514 0 -1 2154 -0.012479862 -2 -3 2155 -0.12686864</internalNodes>
      <leafValues>0.3424489 -0.06526893 -0.9481471 3.745863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1161 -0.0095739905 0 -1 877 0.014628954 -2 -3 1161 0.0019310388</internalNodes>
      <leafValues>-0.010234671 1.394523 -0.35186896 0.060285207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2156 0.0062498907 0 -1 2157 -0.068812385 -2 -3 2158 -0.10244958</internalNodes>
      <leafValues>0.45246068 -0.037147276 1.807494 -0.9920278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2159 0.018470533 0 -1 1983 0.013568567 -2 -3 1738 -0.0046623377</internalNodes>
      <leafValues>-0.12142381 -1.6517563 0.4098114 -0.10929932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2160 -0.08489519 0 -1 2071 0.05481938 -2 -3 1898 0.019384325</internalNodes>
      <leafValues>-0.95263374 0.7318312 0.06721087 -0.9241058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 0.0026804353 0 -1 237 -0.0028362498 -2 -3 2161 -0.0717251</internalNodes>
      <leafValues>-0.6416108 0.10982749 0.65538585 -0.60053074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1451 -0.0077114534 0 -1 2162 -0.3181224 -2 -3 2163 -0.013937583</internalNodes>
      <leafValues>0.41308886 -0.5941063 -0.82290274 -0.03515747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1511 -0.025089392 0 -1 2164 0.019967403 -2 -3 606 -0.005667244</internalNodes>
      <leafValues>-1.4965236 0.25291118 0.12898317 -0.19501638</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2165 0.00066102087 0 -1 2166 0.24617231 -2 -3 2167 0.0075494605</internalNodes>
      <leafValues>-0.041247882 -0.78671485 -0.11036098 0.6009199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 0.0030684776 0 -1 1762 -0.0014823996 -2 -3 2168 -0.15535247</internalNodes>
      <leafValues>0.31134933 -0.046106588 0.5119065 -0.63300914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2169 -0.033504277 0 -1 707 0.009866141 -2 -3 2170 0.0044269525</internalNodes>
      <leafValues>-0.4167115 0.43578404 -0.37814078 0.076245405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1092 0.012416647 0 -1 121 -0.17129272 -2 -3 2171 0.0052639544</internalNodes>
      <leafValues>-0.8385356 0.04876743 -1.2670996 0.82516766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.012476783 0 -1 2172 0.058785014 -2 -3 291 -0.012419924</internalNodes>
      <leafValues>1.4750322 0.2090534 -0.65294653 -0.0049034427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2173 0.019979242 0 -1 2174 -0.002782254 -2 -3 2175 0.030918788</internalNodes>
      <leafValues>0.1772208 -0.14293431 -1.1279821 0.4477326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.29293844 0 -1 2176 -0.0025427795 -2 -3 818 -0.007191796</internalNodes>
      <leafValues>-0.2400707 0.09814978 0.23876508 -2.2155554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2177 -0.044328142 0 -1 2178 0.06434601 -2 -3 427 -0.00927721</internalNodes>
      <leafValues>1.0706699 7.7319756 0.5500765 -0.06064711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2179 -0.23766312 0 -1 2180 0.032482542 -2 -3 2181 0.016731653</internalNodes>
      <leafValues>-1.425593 0.8158776 0.040141784 -1.2085185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2182 0.0030027581 0 -1 488 0.076038465 -2 -3 2183 -0.04352369</internalNodes>
      <leafValues>0.07869376 -0.48426843 0.15973152 -0.90471333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 0.0014959224 0 -1 2184 -0.25807953 -2 -3 2185 -0.0057336353</internalNodes>
      <leafValues>-0.45463195 0.04863393 0.4696123 -0.12482586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.002475134 0 -1 2186 -0.0013643357 -2 -3 161 -0.0051327813</internalNodes>
      <leafValues>-0.5781896 0.34155986 0.2722305 -0.25703356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2187 -0.0017701465 0 -1 237 0.002576231 -2 -3 2188 -0.09379754</internalNodes>
      <leafValues>0.14561012 -0.50656205 -0.18452811 -1.4291785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2189 0.0087884795 0 -1 1093 -0.016373456 -2 -3 282 0.023651903</internalNodes>
      <leafValues>-0.8220516 -0.044938285 0.18272632 0.95104814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.03152918 0 -1 399 -0.0011399818 -2 -3 2190 0.017424632</internalNodes>
      <leafValues>-0.30568713 0.04358866 0.5156702 -1.2861307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0044090515 0 -1 2191 -0.010917388 -2 -3 2192 -0.012567872</internalNodes>
      <leafValues>0.5163224 -0.2991328 -0.37968 0.060703687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 0.0045824656 0 -1 488 -0.043591656 -2 -3 2193 -0.00554391</internalNodes>
      <leafValues>-0.30311993 0.115913875 -1.7592026 -0.23974887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1920 -0.012040038 0 -1 2007 -0.00018106005 -2 -3 2194 -0.045133777</internalNodes>
      <leafValues>0.12800553 -0.15925598 7.5381813 1.0347171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2195 -0.081030905 0 -1 2196 -0.29808122 -2 -3 1000 -0.008391825</internalNodes>
      <leafValues>1.3130853 0.06720792 -0.9181248 -0.008287681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 0.026886517 0 -1 2197 0.00033896614 -2 -3 2198 -0.012659987</internalNodes>
      <leafValues>0.045946617 -0.30073276 -0.5146976 0.6178692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2199 0.024589177 0 -1 2200 0.032116137 -2 -3 1291 -0.006002427</internalNodes>
      <leafValues>-0.010722661 0.66662145 0.3188719 -1.7251606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1354 0.015623737 0 -1 2201 -0.0538638 -2 -3 2202 0.2709315</internalNodes>
      <leafValues>-0.41571575 0.07085035 -0.8677582 1.7747169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.0057466673 0 -1 2203 0.0020549493 -2 -3 407 -0.0025817575</internalNodes>
      <leafValues>0.6113751 -0.60902834 0.20065905 -0.15019895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1875 -0.01758158 0 -1 2204 -0.039803702 -2 -3 2205 -0.02215917</internalNodes>
      <leafValues>0.6227893 0.030997278 -0.56149876 -0.011801135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2206 -0.06689267 0 -1 2207 0.0016322841 -2 -3 2208 -0.05596286</internalNodes>
      <leafValues>-0.6106044 0.16050068 -0.37436545 0.11307724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.013872914 0 -1 2209 0.06424998 -2 -3 2210 -0.029130027</internalNodes>
      <leafValues>-0.8272384 1.8276916 -0.9932475 0.046718344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2211 -0.8739129 0 -1 2212 0.008147228 -2 -3 547 0.008369332</internalNodes>
      <leafValues>0.0581261 -2.882392 -0.022259744 0.55275255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1477 -0.0069052475 0 -1 2213 -0.049147397 -2 -3 2214 -0.12530988</internalNodes>
      <leafValues>8.394595 -0.7675836 1.602322 0.01349669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1307 -0.0038744477 0 -1 2215 0.026612524 -2 -3 1307 0.0028876993</internalNodes>
      <leafValues>0.353412 -1.5611017 -0.26063037 0.10863842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2216 -0.0024989801 0 -1 2217 -0.0059996834 -2 -3 2218 -0.0014621427</internalNodes>
      <leafValues>0.27271962 -0.37208626 0.24598162 -0.16480005</leafValues>
     </_>
     <_>
      <internalNodes>1 0 2219 0.030213676 -1 -2 2220 -0.04091038</internalNodes>
      <leafValues>7.2428546 -0.20624192 0.0879988</leafValues>
     </_>
     <_>
      <internalNodes>0 1 2221 -0.26385933 -1 -2 2222 0.018268896</internalNodes>
      <leafValues>-6.2946544 0.023074364 -0.7764309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 -0.004400119 0 -1 2223 -0.028506039 -2 -3 2066 0.02513434</internalNodes>
      <leafValues>0.36326516 -0.8609654 0.08784591 -0.3387364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 844 0.0022366596 0 -1 2224 -0.008323912 -2 -3 1339 -0.005967967</internalNodes>
      <leafValues>0.18540275 -0.1620681 -0.037823144 0.6424351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2225 -0.001279322 0 -1 2226 -0.005004172 -2 -3 2227 -0.009753387</internalNodes>
      <leafValues>0.4915265 -0.13624778 0.05025254 -0.2914197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2228 0.030255098 0 -1 2229 0.25287402 -2 -3 2230 0.06320965</internalNodes>
      <leafValues>-0.0045577986 1.2267362 -1.5044328 1.1906955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2182 -0.0031055093 0 -1 2231 -0.15517282 -2 -3 2232 -0.14165616</internalNodes>
      <leafValues>0.10051402 -0.56307626 -0.36866188 0.11556216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2233 0.0068165613 0 -1 934 -0.029105064 -2 -3 2234 -0.18990931</internalNodes>
      <leafValues>-0.81727505 -0.02871746 10.0 0.304089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2235 -0.032040246 0 -1 1571 -0.00044616964 -2 -3 2236 -0.085495174</internalNodes>
      <leafValues>0.41311336 -0.07906355 0.45181873 -0.1671955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 -0.01397092 0 -1 2237 -0.021857668 -2 -3 2238 0.0059530474</internalNodes>
      <leafValues>-0.4892546 0.38093117 -0.02417792 -0.74428713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 -0.0003085841 0 -1 1408 -0.0039459793 -2 -3 1858 0.01306265</internalNodes>
      <leafValues>-0.5217203 0.23436354 -0.032018244 -0.6289563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.010074545 0 -1 296 0.0051012035 -2 -3 2239 0.068566754</internalNodes>
      <leafValues>-0.107220754 0.17230652 -0.46813425 3.6249123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1675 -0.0081818905 0 -1 2240 -0.00422616 -2 -3 2241 -0.003912867</internalNodes>
      <leafValues>-0.6401598 0.60228664 -0.44063026 0.012528438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2117 0.003195386 0 -1 411 0.036408495 -2 -3 2242 0.0018452639</internalNodes>
      <leafValues>-0.21655308 0.266961 0.38170752 -0.09422683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2243 0.010955865 0 -1 2244 -0.13786975 -2 -3 2245 0.031019416</internalNodes>
      <leafValues>0.5333773 -0.01108949 -1.1552631 0.19758435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2246 0.020082366 0 -1 2247 0.13073641 -2 -3 1565 0.016609248</internalNodes>
      <leafValues>0.0058901813 -0.53466845 1.4533494 -0.036115788</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>80</maxWeakCount>
    <stageThreshold>-1.9032896</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 2248 -0.121930234 0 -1 2249 -0.032160178 -2 -3 719 0.009432811</internalNodes>
      <leafValues>1.1011236 0.18828176 -0.22156921 0.34707573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 -0.035270326 0 -1 1986 -0.052168153 -2 -3 313 -0.0052733533</internalNodes>
      <leafValues>0.8447825 -0.02026931 0.10273178 -0.41791952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 0.019928835 0 -1 2250 0.13464352 -2 -3 193 -0.014902</internalNodes>
      <leafValues>-0.33146882 0.6804473 0.51300836 -0.19413137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 -0.008770049 0 -1 2251 -0.0029236884 -2 -3 2252 0.004339287</internalNodes>
      <leafValues>0.8334727 -0.15404336 -0.33081904 0.1328811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1329 0.0023377961 0 -1 78 0.015391721 -2 -3 256 0.018157333</internalNodes>
      <leafValues>0.023256915 0.60817266 -0.47308505 0.66343427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1367 -0.0012800484 0 -1 594 -0.0016584978 -2 -3 2253 -0.0017441469</internalNodes>
      <leafValues>0.4877976 -0.11890063 0.18585125 -0.3447064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2254 0.0033846144 0 -1 2255 0.0007274358 -2 -3 512 0.00874587</internalNodes>
      <leafValues>-0.02690787 0.5785249 -0.44284567 -1.5708971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2256 0.0029789957 0 -1 704 -0.0015761342 -2 -3 2257 -0.010174415</internalNodes>
      <leafValues>-0.29464376 0.25560713 0.49325743 -0.8587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 0.18186738 0 -1 844 -0.0015567603 -2 -3 2258 -0.0058806664</internalNodes>
      <leafValues>0.22401579 -0.24157664 -0.505051 0.69912213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2259 0.011960937 0 -1 1737 0.011089698 -2 -3 1333 0.07501736</internalNodes>
      <leafValues>0.098013304 -0.8035752 -1.2532446 1.2349839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2260 -0.05261499 0 -1 2261 -0.004039849 -2 -3 478 -0.0016971722</internalNodes>
      <leafValues>0.84825665 -1.307399 -0.4466447 0.117790155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.010012463 0 -1 2262 -0.0126946345 -2 -3 2263 -0.33225977</internalNodes>
      <leafValues>2.045001 0.67180413 -1.0059495 -0.0061059548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 -0.021309018 0 -1 2264 -0.020348806 -2 -3 1234 -0.0005572343</internalNodes>
      <leafValues>-1.0466789 -0.20183203 0.29807296 -0.11325985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1890 -0.020812968 0 -1 2198 0.011352733 -2 -3 2265 -0.06651997</internalNodes>
      <leafValues>0.8049912 -0.24084605 -0.8103329 -0.019855807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2266 -0.029064756 0 -1 2267 -0.17867763 -2 -3 711 0.012003821</internalNodes>
      <leafValues>0.0892999 -1.2722727 0.09572714 -0.5896653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2268 -0.008128855 0 -1 2269 -0.0031026166 -2 -3 2270 0.016377233</internalNodes>
      <leafValues>-1.2384348 0.7865383 0.052632395 -0.3628482</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 -0.0063858223 0 -1 2237 -0.016115304 -2 -3 697 -0.0041135903</internalNodes>
      <leafValues>-0.1362239 -1.2806535 -0.47260305 0.093366414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.0059624743 0 -1 1460 0.008828916 -2 -3 578 0.16227888</internalNodes>
      <leafValues>-0.19230454 0.16279794 -0.98238945 1.1014183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 0.0004646462 0 -1 948 0.0011261886 -2 -3 111 0.0005036722</internalNodes>
      <leafValues>-0.46103978 0.15340695 0.2936837 -0.271592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2271 0.04694681 0 -1 2272 -0.28718096 -2 -3 140 0.0032275603</internalNodes>
      <leafValues>-0.58635455 0.11733962 -0.6358641 0.28346607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1478 -0.0014079533 0 -1 1494 0.005036422 -2 -3 930 -0.005370796</internalNodes>
      <leafValues>-0.13473386 -0.9257403 0.5546251 0.028630912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2191 -0.0061608898 0 -1 1627 -0.00454235 -2 -3 2273 -0.0014581459</internalNodes>
      <leafValues>-0.5735587 0.14307553 0.21900673 -0.5269517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2274 -0.020274881 0 -1 2275 0.17402856 -2 -3 2276 -0.019228248</internalNodes>
      <leafValues>-0.82677114 2.5941312 -1.5600326 0.051104184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0005844134 0 -1 1906 -0.02161831 -2 -3 2277 0.0014464404</internalNodes>
      <leafValues>-0.34579805 0.31389713 -0.30916637 0.20224608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 0.00050981715 0 -1 2278 -0.011769796 -2 -3 2279 -0.053452652</internalNodes>
      <leafValues>0.2890395 -0.14268057 0.38853878 -0.41325992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.009718934 0 -1 2280 0.0383482 -2 -3 242 0.0008171821</internalNodes>
      <leafValues>-0.032172978 0.69088817 -0.38245654 0.09726195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 0.0040430287 0 -1 2281 -0.024271838 -2 -3 2282 -0.06834787</internalNodes>
      <leafValues>-2.487309 0.050040018 -0.13743855 -1.3212656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2283 -0.004425464 0 -1 1035 0.02022109 -2 -3 916 0.0028916362</internalNodes>
      <leafValues>-0.56282836 0.77948576 -0.12407336 0.20819643</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2284 0.038734615 0 -1 712 -0.034588244 -2 -3 2285 -0.003381803</internalNodes>
      <leafValues>0.16334777 -0.38036668 0.2903019 -0.26654914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.019328889 0 -1 48 -0.010693954 -2 -3 2286 -0.029653762</internalNodes>
      <leafValues>0.8689487 -0.0025463095 -0.056828015 -1.3858044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2287 -0.066892564 0 -1 2288 0.025123563 -2 -3 2289 0.046894558</internalNodes>
      <leafValues>-0.091448165 0.4545921 1.0142323 -1.2512096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2290 0.19776933 0 -1 1100 0.0034519336 -2 -3 2291 -0.016334537</internalNodes>
      <leafValues>0.08170146 -0.48561868 2.0214531 -0.8805614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.16914019 0 -1 2292 -0.01826522 -2 -3 2293 0.0051191994</internalNodes>
      <leafValues>-0.43582135 0.032099094 1.3208443 -0.6537792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1818 0.010079233 0 -1 2294 -0.042367868 -2 -3 2295 -0.34336782</internalNodes>
      <leafValues>0.044844512 -2.5959015 0.31244004 -1.0204076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2296 -0.006856733 0 -1 534 -0.01112099 -2 -3 2297 0.009977531</internalNodes>
      <leafValues>-0.22399956 0.5504045 -0.20394467 0.16009226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.0007540439 0 -1 291 0.01252492 -2 -3 1944 0.0043325936</internalNodes>
      <leafValues>-0.09009717 -1.3412853 -0.07779269 0.41393924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1225 -0.01434925 0 -1 2298 0.07356467 -2 -3 83 -0.013043227</internalNodes>
      <leafValues>0.8798931 -1.0225939 -0.7122235 -0.0007062861</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 0.015964925 0 -1 2299 -0.01771575 -2 -3 2300 0.010392023</internalNodes>
      <leafValues>-0.44328257 0.08768679 -1.1682025 0.04244322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2301 -0.061062615 0 -1 2302 0.016019229 -2 -3 2303 0.013365125</internalNodes>
      <leafValues>-0.37402594 1.6075075 -0.42980874 0.035506263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2304 0.029710993 0 -1 2305 -0.030431744 -2 -3 2306 -0.005872113</internalNodes>
      <leafValues>0.55921686 -0.031689905 -5.7832336 -1.9607903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2307 -0.14173028 0 -1 2308 0.14080703 -2 -3 2309 0.2621776</internalNodes>
      <leafValues>-4.630682 -0.4393612 0.026494296 -0.8446687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 -0.009795777 0 -1 2310 -0.00022558472 -2 -3 1408 -0.00906778</internalNodes>
      <leafValues>0.402191 -0.98026603 -1.1343142 0.048822034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2311 -0.0345772 0 -1 2312 -0.0336103 -2 -3 2313 -0.043249622</internalNodes>
      <leafValues>1.4384999 -2.211923 0.71910346 -0.043080665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1166 -0.01291555 0 -1 2314 0.052126147 -2 -3 2315 -0.013906026</internalNodes>
      <leafValues>-0.85007644 0.15873756 -0.76856625 0.06852729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2316 0.009334649 0 -1 1028 0.006276684 -2 -3 1170 0.008158794</internalNodes>
      <leafValues>-0.05542107 0.27767375 -1.1579895 0.9356385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2317 0.00372798 0 -1 1879 0.0026045814 -2 -3 1864 -0.0008804428</internalNodes>
      <leafValues>0.16119315 -0.226845 0.016724605 -0.76520157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 -0.0070215166 0 -1 1177 0.00875463 -2 -3 2318 -0.0011043539</internalNodes>
      <leafValues>0.27601883 -1.0903145 0.053517338 -0.33919486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2319 0.0057713967 0 -1 2320 0.025144184 -2 -3 2321 -0.0006088524</internalNodes>
      <leafValues>0.12842804 -0.6323661 -0.5071038 0.07600156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1934 -0.017354913 0 -1 2035 0.026402056 -2 -3 122 0.012650933</internalNodes>
      <leafValues>-1.7765683 0.633205 -0.03814708 0.40803802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2322 0.00813495 0 -1 371 0.002684432 -2 -3 41 0.0066031893</internalNodes>
      <leafValues>-0.0038343966 -0.56657654 0.49002925 -1.1515936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 -0.022577172 0 -1 2323 0.014626393 -2 -3 1227 -0.002031525</internalNodes>
      <leafValues>-1.811244 1.6351341 0.15695867 -0.12792924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2324 -0.15269752 0 -1 2325 -0.9637562 -2 -3 871 0.02074521</internalNodes>
      <leafValues>-0.2055774 -1.351684 0.046517998 -2.0111682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2326 0.07591972 0 -1 2327 0.01690685 -2 -3 2328 0.08916259</internalNodes>
      <leafValues>-0.0588905 0.36291555 3.0235698 8.466319</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2329 0.0029926659 0 -1 2330 0.016800903 -2 -3 2331 0.16744453</internalNodes>
      <leafValues>-0.017488448 -0.9305373 0.41200024 9.882366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2195 -0.049747467 0 -1 2332 -0.01926462 -2 -3 2333 -0.0094853025</internalNodes>
      <leafValues>-1.0518498 0.5302962 -0.7820086 -0.011717244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2334 0.05516836 0 -1 2335 -0.036187977 -2 -3 2336 0.049437165</internalNodes>
      <leafValues>-1.2476656 0.033602472 -1.0273197 2.375462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2337 -0.007445406 0 -1 2338 -0.0025794934 -2 -3 488 0.11477117</internalNodes>
      <leafValues>0.008325452 -0.8017516 0.08181234 -1.2944689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2339 -0.04123334 0 -1 2340 0.037950534 -2 -3 2341 0.0015203014</internalNodes>
      <leafValues>-5.6745117e-05 -1.6338811 1.6675222 5.68862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 -0.049691692 0 -1 2342 0.0113397855 -2 -3 2343 -0.06316395</internalNodes>
      <leafValues>-0.022453073 0.90802824 -0.38930008 0.029829683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.02927187 0 -1 2344 0.084667474 -2 -3 2082 0.00046566047</internalNodes>
      <leafValues>0.1199022 -0.40202355 -0.67806655 0.13933365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2345 0.007972829 0 -1 1307 0.0006518188 -2 -3 2346 -0.0036612</internalNodes>
      <leafValues>-0.24255134 0.060628258 0.6528175 -0.0908307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2347 0.07740995 0 -1 2348 -0.2186766 -2 -3 2349 0.38299027</internalNodes>
      <leafValues>-1.8367882 0.04686797 -0.76227 0.93089694</leafValues>
     </_>
     <_>
      <internalNodes>1 0 2350 0.27154607 -1 -2 1191 0.0018039142</internalNodes>
      <leafValues>6.200988 -0.07954408 0.21156493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2351 -0.017565504 0 -1 1422 0.03417153 -2 -3 2352 -0.047789335</internalNodes>
      <leafValues>0.21828064 1.5850811 -0.9380436 -0.010117607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1461 -0.0034576112 0 -1 2353 0.014335424 -2 -3 1992 -0.0073531754</internalNodes>
      <leafValues>-0.87553763 0.45498475 -0.34876108 0.07681241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1816 -0.017807834 0 -1 2354 -0.086440235 -2 -3 2355 -0.015978105</internalNodes>
      <leafValues>0.7596594 0.022761667 -0.26739675 0.048953954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2356 -0.02514555 0 -1 2357 -0.04101494 -2 -3 460 0.0008196883</internalNodes>
      <leafValues>-0.41652703 0.3265972 -0.32905656 0.07189469</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1721 0.019076329 0 -1 2358 0.023452003 -2 -3 882 -0.00096684066</internalNodes>
      <leafValues>-0.00054469105 -0.6067286 -0.3955193 0.5940324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2359 0.13862899 0 -1 2360 -0.010637987 -2 -3 2361 0.0051241345</internalNodes>
      <leafValues>-0.26203895 0.05828052 4.9290657 1.2647414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 -0.0105786165 0 -1 2362 0.0018204219 -2 -3 547 0.007793936</internalNodes>
      <leafValues>0.43242127 -0.3392221 -0.115431294 0.43356484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1482 -0.00074727874 0 -1 2300 -0.04894013 -2 -3 2363 0.28283733</internalNodes>
      <leafValues>0.8242364 0.057502378 -0.16469994 2.0269427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1773 0.001495584 0 -1 2364 -0.0039758263 -2 -3 2365 0.16398385</internalNodes>
      <leafValues>0.15481623 -0.2234433 0.21589278 -1.9762374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.003776983 0 -1 1835 -0.0041095633 -2 -3 2366 0.017978936</internalNodes>
      <leafValues>0.08374252 -0.89591366 0.06009999 -0.6960145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1835 -0.0065429127 0 -1 2367 -0.05241181 -2 -3 2108 0.0070497636</internalNodes>
      <leafValues>-1.1155239 0.039257165 0.08220529 -0.29788023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2368 0.011397447 0 -1 1212 0.00597095 -2 -3 2369 0.032588884</internalNodes>
      <leafValues>-0.015159949 -0.5017812 0.63616 -0.049119197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2370 0.010781086 0 -1 1383 -0.0018761076 -2 -3 2371 0.065959245</internalNodes>
      <leafValues>0.20750089 -0.22219025 -7.411311e-05 0.5009923</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2372 0.008881772 0 -1 2373 0.02221097 -2 -3 2374 -0.014808027</internalNodes>
      <leafValues>-0.027013205 -0.5952252 -0.44546574 0.2681261</leafValues>
     </_>
     <_>
      <internalNodes>1 0 2375 -0.013521671 -1 -2 1308 -0.006997523</internalNodes>
      <leafValues>9.08599 0.27495497 -0.06463044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0036734254 0 -1 1866 -0.0013914574 -2 -3 2376 -0.008383393</internalNodes>
      <leafValues>0.21114321 -0.15228924 -0.09726757 0.65842026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2377 0.035773586 0 -1 2378 -0.2048125 -2 -3 2379 0.02330537</internalNodes>
      <leafValues>-1.424812 0.024220644 -1.1889417 -5.130788</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>2 4 10 4 -1.0</_>
     <_>2 6 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 7 2 -1.0</_>
     <_>3 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 12 -1.0</_>
     <_>6 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 4 -1.0</_>
     <_>0 1 3 2 2.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 1 -1.0</_>
     <_>11 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>8 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 2 -1.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 9 -1.0</_>
     <_>1 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>3 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 5 4 -1.0</_>
     <_>2 5 5 2 2.0</_>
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
     <_>12 4 2 4 -1.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 12 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 9 5 -1.0</_>
     <_>6 2 3 5 2.0</_>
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
     <_>1 10 6 4 -1.0</_>
     <_>1 10 3 2 2.0</_>
     <_>4 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 4 -1.0</_>
     <_>5 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 2 -1.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 5 -1.0</_>
     <_>9 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 4 -1.0</_>
     <_>11 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 12 -1.0</_>
     <_>10 2 2 6 2.0</_>
     <_>12 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 7 -1.0</_>
     <_>12 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 2 -1.0</_>
     <_>2 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 2 -1.0</_>
     <_>3 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 2 -1.0</_>
     <_>3 3 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 3 -1.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 13 -1.0</_>
     <_>13 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 12 -1.0</_>
     <_>1 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 4 -1.0</_>
     <_>6 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 12 -1.0</_>
     <_>0 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.0</_>
     <_>8 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 6 -1.0</_>
     <_>9 6 2 3 2.0</_>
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
     <_>0 0 8 1 -1.0</_>
     <_>4 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>12 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 5 12 -1.0</_>
     <_>9 6 5 4 2.0</_>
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
     <_>0 11 8 2 -1.0</_>
     <_>0 11 4 1 2.0</_>
     <_>4 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 2 -1.0</_>
     <_>0 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 4 -1.0</_>
     <_>3 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.0</_>
     <_>2 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 2 -1.0</_>
     <_>11 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 4 -1.0</_>
     <_>11 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 12 -1.0</_>
     <_>12 1 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>8 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 3 -1.0</_>
     <_>6 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 2 -1.0</_>
     <_>2 1 3 1 2.0</_>
     <_>5 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 2 -1.0</_>
     <_>9 0 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 5 -1.0</_>
     <_>6 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 1 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 5 2 -1.0</_>
     <_>2 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 6 -1.0</_>
     <_>10 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 1 -1.0</_>
     <_>7 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 2 -1.0</_>
     <_>2 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 12 -1.0</_>
     <_>6 0 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 2 -1.0</_>
     <_>1 12 3 1 2.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.0</_>
     <_>1 10 2 2 2.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 2 -1.0</_>
     <_>2 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 1 -1.0</_>
     <_>2 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 4 -1.0</_>
     <_>3 0 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 14 2 -1.0</_>
     <_>0 8 7 1 2.0</_>
     <_>7 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 1 2 -1.0</_>
     <_>12 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 6 -1.0</_>
     <_>7 0 2 3 2.0</_>
     <_>9 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 10 -1.0</_>
     <_>2 1 5 5 2.0</_>
     <_>7 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 2 -1.0</_>
     <_>0 5 7 1 2.0</_>
     <_>7 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 6 -1.0</_>
     <_>2 0 1 3 2.0</_>
     <_>3 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 9 -1.0</_>
     <_>5 5 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 1 -1.0</_>
     <_>7 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 6 -1.0</_>
     <_>1 0 3 3 2.0</_>
     <_>4 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 8 -1.0</_>
     <_>9 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 12 2 -1.0</_>
     <_>7 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 3 -1.0</_>
     <_>6 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 8 -1.0</_>
     <_>10 0 2 4 2.0</_>
     <_>12 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 2 -1.0</_>
     <_>2 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 4 -1.0</_>
     <_>7 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 6 -1.0</_>
     <_>7 2 2 6 2.0</_>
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
     <_>2 4 2 6 -1.0</_>
     <_>3 4 1 6 2.0</_>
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
     <_>10 8 2 2 -1.0</_>
     <_>10 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 8 -1.0</_>
     <_>6 3 3 4 2.0</_>
     <_>9 7 3 4 2.0</_>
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
     <_>10 3 1 6 -1.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 1 -1.0</_>
     <_>1 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 2 -1.0</_>
     <_>4 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 2 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 2 -1.0</_>
     <_>4 2 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 2 -1.0</_>
     <_>5 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 7 4 -1.0</_>
     <_>4 3 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 11 4 -1.0</_>
     <_>2 6 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 4 -1.0</_>
     <_>9 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>6 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1.0</_>
     <_>13 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 4 -1.0</_>
     <_>8 2 1 4 2.0</_>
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
     <_>0 13 6 1 -1.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 4 -1.0</_>
     <_>3 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 4 -1.0</_>
     <_>2 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 3 -1.0</_>
     <_>8 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 9 1 -1.0</_>
     <_>7 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 1 -1.0</_>
     <_>6 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 2 -1.0</_>
     <_>6 12 3 1 2.0</_>
     <_>9 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 2 -1.0</_>
     <_>11 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 1 -1.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 6 -1.0</_>
     <_>9 0 2 3 2.0</_>
     <_>11 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 1 2 -1.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 2 -1.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 2 -1.0</_>
     <_>6 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>9 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 3 -1.0</_>
     <_>7 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 3 -1.0</_>
     <_>2 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 3 -1.0</_>
     <_>2 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 14 -1.0</_>
     <_>7 0 7 14 2.0</_>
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
     <_>4 7 6 6 -1.0</_>
     <_>4 10 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 2 -1.0</_>
     <_>8 12 3 1 2.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 4 -1.0</_>
     <_>1 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 5 4 -1.0</_>
     <_>2 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.0</_>
     <_>1 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 1 -1.0</_>
     <_>7 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>9 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>10 5 1 2 2.0</_>
     <_>11 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 8 -1.0</_>
     <_>7 2 3 4 2.0</_>
     <_>10 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 2 -1.0</_>
     <_>1 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 1 -1.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 4 -1.0</_>
     <_>4 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 2 -1.0</_>
     <_>9 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 2 -1.0</_>
     <_>7 6 2 1 2.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 2 -1.0</_>
     <_>4 6 6 1 2.0</_>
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
     <_>3 9 2 2 -1.0</_>
     <_>3 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 9 -1.0</_>
     <_>2 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 9 2 -1.0</_>
     <_>1 9 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 1 -1.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 4 -1.0</_>
     <_>13 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 8 -1.0</_>
     <_>2 1 1 4 2.0</_>
     <_>3 5 1 4 2.0</_>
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
     <_>7 11 4 2 -1.0</_>
     <_>7 11 2 1 2.0</_>
     <_>9 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 2 -1.0</_>
     <_>2 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 7 -1.0</_>
     <_>10 7 3 7 2.0</_>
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
     <_>0 3 14 2 -1.0</_>
     <_>7 3 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.0</_>
     <_>6 10 2 1 2.0</_>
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
     <_>4 10 5 2 -1.0</_>
     <_>4 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 14 -1.0</_>
     <_>5 0 5 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 5 -1.0</_>
     <_>6 3 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>9 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 2 -1.0</_>
     <_>7 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 9 -1.0</_>
     <_>5 5 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 2 -1.0</_>
     <_>12 8 1 1 2.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 1 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 6 -1.0</_>
     <_>8 3 5 6 2.0</_>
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
     <_>4 1 10 1 -1.0</_>
     <_>9 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1.0</_>
     <_>5 9 1 2 2.0</_>
     <_>6 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 7 -1.0</_>
     <_>1 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.0</_>
     <_>8 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>9 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 2 -1.0</_>
     <_>1 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 8 -1.0</_>
     <_>4 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 2 -1.0</_>
     <_>4 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 10 -1.0</_>
     <_>3 2 4 5 2.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 4 -1.0</_>
     <_>10 2 3 2 2.0</_>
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
     <_>7 3 2 2 -1.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 10 -1.0</_>
     <_>2 8 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 6 -1.0</_>
     <_>6 4 3 3 2.0</_>
     <_>9 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 5 6 -1.0</_>
     <_>2 7 5 3 2.0</_>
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
     <_>4 1 4 5 -1.0</_>
     <_>6 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 2 -1.0</_>
     <_>9 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 2 -1.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 2 -1.0</_>
     <_>0 4 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 4 -1.0</_>
     <_>9 8 2 2 2.0</_>
     <_>11 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 1 -1.0</_>
     <_>5 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 6 -1.0</_>
     <_>1 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 6 -1.0</_>
     <_>2 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 2 -1.0</_>
     <_>3 7 2 1 2.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 2 -1.0</_>
     <_>1 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 1 -1.0</_>
     <_>2 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 4 -1.0</_>
     <_>9 1 2 2 2.0</_>
     <_>11 3 2 2 2.0</_>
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
     <_>0 8 2 2 -1.0</_>
     <_>0 8 1 1 2.0</_>
     <_>1 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 2 -1.0</_>
     <_>1 7 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 6 -1.0</_>
     <_>0 0 2 3 2.0</_>
     <_>2 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 9 -1.0</_>
     <_>3 1 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 4 -1.0</_>
     <_>2 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 8 -1.0</_>
     <_>7 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 2 -1.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 11 6 -1.0</_>
     <_>3 7 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 6 1 -1.0</_>
     <_>8 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 9 6 -1.0</_>
     <_>2 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 4 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 4 -1.0</_>
     <_>6 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 3 -1.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 13 4 -1.0</_>
     <_>0 6 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>10 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 7 2 -1.0</_>
     <_>2 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 6 2 -1.0</_>
     <_>2 12 3 1 2.0</_>
     <_>5 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 13 9 -1.0</_>
     <_>0 6 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>2 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 4 -1.0</_>
     <_>4 5 8 2 2.0</_>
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
     <_>5 4 2 4 -1.0</_>
     <_>6 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.0</_>
     <_>12 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 1 -1.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 7 8 -1.0</_>
     <_>3 10 7 4 2.0</_>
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
     <_>1 3 12 2 -1.0</_>
     <_>5 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 6 -1.0</_>
     <_>13 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 8 -1.0</_>
     <_>5 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 6 -1.0</_>
     <_>1 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 2 -1.0</_>
     <_>5 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 10 1 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 2 -1.0</_>
     <_>5 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.0</_>
     <_>6 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>8 2 1 2 2.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 2 -1.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 1 2 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 1 2 -1.0</_>
     <_>3 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 4 -1.0</_>
     <_>4 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 8 -1.0</_>
     <_>0 5 1 4 2.0</_>
     <_>1 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 1 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1.0</_>
     <_>4 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 2 -1.0</_>
     <_>5 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 13 -1.0</_>
     <_>7 1 7 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 4 -1.0</_>
     <_>7 10 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 4 -1.0</_>
     <_>7 2 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>5 0 1 1 2.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 1 -1.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.0</_>
     <_>0 11 2 3 2.0</_>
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
     <_>3 5 2 3 -1.0</_>
     <_>4 5 1 3 2.0</_>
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
     <_>3 3 1 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 6 -1.0</_>
     <_>5 11 3 3 2.0</_>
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
     <_>9 5 1 6 -1.0</_>
     <_>9 7 1 2 2.0</_>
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
     <_>3 6 2 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 9 -1.0</_>
     <_>2 4 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 3 -1.0</_>
     <_>12 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 2 -1.0</_>
     <_>0 11 3 1 2.0</_>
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
     <_>7 0 5 4 -1.0</_>
     <_>7 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 2 -1.0</_>
     <_>0 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.0</_>
     <_>0 0 1 3 2.0</_>
     <_>1 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 6 -1.0</_>
     <_>5 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 12 -1.0</_>
     <_>2 4 1 4 2.0</_>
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
     <_>9 5 1 4 -1.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 2 -1.0</_>
     <_>4 9 2 1 2.0</_>
     <_>6 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 2 -1.0</_>
     <_>4 1 5 1 2.0</_>
     <_>9 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 6 -1.0</_>
     <_>2 1 2 3 2.0</_>
     <_>4 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 3 -1.0</_>
     <_>12 1 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 2 -1.0</_>
     <_>11 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 2 -1.0</_>
     <_>8 0 2 1 2.0</_>
     <_>10 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 3 -1.0</_>
     <_>9 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 2 -1.0</_>
     <_>9 7 1 1 2.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 12 -1.0</_>
     <_>3 1 4 6 2.0</_>
     <_>7 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 6 -1.0</_>
     <_>4 3 1 3 2.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 12 -1.0</_>
     <_>0 1 2 6 2.0</_>
     <_>2 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 2 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 12 -1.0</_>
     <_>1 1 6 6 2.0</_>
     <_>7 7 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 2 -1.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.0</_>
     <_>10 10 2 2 2.0</_>
     <_>12 12 2 2 2.0</_>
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
     <_>1 3 6 1 -1.0</_>
     <_>3 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 5 2 -1.0</_>
     <_>9 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 10 -1.0</_>
     <_>2 4 5 5 2.0</_>
     <_>7 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 3 2 -1.0</_>
     <_>2 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 6 -1.0</_>
     <_>7 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 9 4 -1.0</_>
     <_>1 5 9 2 2.0</_>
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
     <_>7 2 2 3 -1.0</_>
     <_>8 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 12 5 -1.0</_>
     <_>6 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 5 -1.0</_>
     <_>5 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 4 2 -1.0</_>
     <_>1 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 2 -1.0</_>
     <_>1 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 8 -1.0</_>
     <_>6 4 3 4 2.0</_>
     <_>9 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 4 -1.0</_>
     <_>3 2 1 2 2.0</_>
     <_>4 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 8 -1.0</_>
     <_>2 3 6 4 2.0</_>
     <_>8 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 5 -1.0</_>
     <_>6 4 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 3 -1.0</_>
     <_>6 0 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 1 -1.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 1 -1.0</_>
     <_>4 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 1 -1.0</_>
     <_>6 9 1 1 2.0</_>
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
     <_>1 12 2 2 -1.0</_>
     <_>1 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 1 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 10 2 -1.0</_>
     <_>2 6 5 1 2.0</_>
     <_>7 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 3 -1.0</_>
     <_>5 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 4 -1.0</_>
     <_>2 2 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 1 -1.0</_>
     <_>9 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 3 -1.0</_>
     <_>5 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 9 -1.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 4 -1.0</_>
     <_>3 4 3 2 2.0</_>
     <_>6 6 3 2 2.0</_>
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
     <_>3 1 10 6 -1.0</_>
     <_>3 1 5 3 2.0</_>
     <_>8 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 2 -1.0</_>
     <_>2 6 6 1 2.0</_>
     <_>8 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 4 -1.0</_>
     <_>3 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 1 -1.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 4 -1.0</_>
     <_>2 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.0</_>
     <_>11 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 6 -1.0</_>
     <_>3 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 4 -1.0</_>
     <_>5 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>1 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 2 -1.0</_>
     <_>6 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>3 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 6 -1.0</_>
     <_>0 9 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 2 -1.0</_>
     <_>4 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>13 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 11 2 -1.0</_>
     <_>3 8 11 1 2.0</_>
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
     <_>4 6 6 2 -1.0</_>
     <_>6 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 6 -1.0</_>
     <_>8 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 3 -1.0</_>
     <_>6 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 2 -1.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 4 -1.0</_>
     <_>13 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 12 -1.0</_>
     <_>12 0 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 8 -1.0</_>
     <_>1 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 10 -1.0</_>
     <_>10 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 8 -1.0</_>
     <_>1 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 14 -1.0</_>
     <_>3 0 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 6 -1.0</_>
     <_>0 0 4 3 2.0</_>
     <_>4 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 6 -1.0</_>
     <_>6 6 2 2 2.0</_>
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
     <_>9 9 1 2 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 2 -1.0</_>
     <_>3 11 1 1 2.0</_>
     <_>4 12 1 1 2.0</_>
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
     <_>10 0 2 14 -1.0</_>
     <_>10 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 9 4 -1.0</_>
     <_>4 12 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1.0</_>
     <_>7 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 6 -1.0</_>
     <_>12 6 1 3 2.0</_>
     <_>13 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 4 -1.0</_>
     <_>3 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 10 -1.0</_>
     <_>3 3 4 5 2.0</_>
     <_>7 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 2 -1.0</_>
     <_>5 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>0 1 4 1 2.0</_>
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
     <_>0 7 3 2 -1.0</_>
     <_>0 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 6 -1.0</_>
     <_>0 4 2 3 2.0</_>
     <_>2 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 2 -1.0</_>
     <_>0 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 3 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 2 -1.0</_>
     <_>9 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 5 6 -1.0</_>
     <_>7 11 5 3 2.0</_>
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
     <_>3 0 4 4 -1.0</_>
     <_>3 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>1 12 4 1 2.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 9 4 -1.0</_>
     <_>1 10 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>8 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 2 -1.0</_>
     <_>1 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 2 -1.0</_>
     <_>4 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 2 -1.0</_>
     <_>8 1 6 2 2.0</_>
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
     <_>12 0 2 14 -1.0</_>
     <_>13 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 5 -1.0</_>
     <_>13 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 8 -1.0</_>
     <_>5 3 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 2 -1.0</_>
     <_>11 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 4 -1.0</_>
     <_>7 9 1 2 2.0</_>
     <_>8 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 2 -1.0</_>
     <_>9 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 2 -1.0</_>
     <_>11 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 4 -1.0</_>
     <_>10 1 2 2 2.0</_>
     <_>12 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 3 1 -1.0</_>
     <_>4 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>6 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 1 -1.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 2 1 -1.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>3 5 1 1 2.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 3 -1.0</_>
     <_>6 11 6 3 2.0</_>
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
     <_>3 8 8 2 -1.0</_>
     <_>3 8 4 1 2.0</_>
     <_>7 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 12 -1.0</_>
     <_>0 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>0 2 1 6 2.0</_>
     <_>1 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 2 -1.0</_>
     <_>4 3 5 1 2.0</_>
     <_>9 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 1 -1.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 6 -1.0</_>
     <_>0 4 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>5 8 1 1 2.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1.0</_>
     <_>5 10 1 2 2.0</_>
     <_>6 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 1 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 2 -1.0</_>
     <_>10 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 6 -1.0</_>
     <_>1 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 4 -1.0</_>
     <_>1 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 10 -1.0</_>
     <_>6 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 1 -1.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 4 6 -1.0</_>
     <_>4 7 2 3 2.0</_>
     <_>6 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 8 -1.0</_>
     <_>2 3 1 4 2.0</_>
     <_>3 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 6 -1.0</_>
     <_>5 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 4 -1.0</_>
     <_>2 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 7 -1.0</_>
     <_>6 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 1 -1.0</_>
     <_>4 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 4 2 -1.0</_>
     <_>5 10 2 1 2.0</_>
     <_>7 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 2 -1.0</_>
     <_>8 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 8 -1.0</_>
     <_>2 2 5 4 2.0</_>
     <_>7 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 1 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 9 -1.0</_>
     <_>0 8 1 3 2.0</_>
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
     <_>6 3 1 6 -1.0</_>
     <_>6 5 1 2 2.0</_>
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
     <_>7 10 2 4 -1.0</_>
     <_>8 10 1 4 2.0</_>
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
     <_>7 0 4 14 -1.0</_>
     <_>7 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 6 -1.0</_>
     <_>2 6 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 6 -1.0</_>
     <_>5 8 1 3 2.0</_>
     <_>6 11 1 3 2.0</_>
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
     <_>4 1 2 4 -1.0</_>
     <_>5 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 5 -1.0</_>
     <_>8 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 6 -1.0</_>
     <_>4 3 2 3 2.0</_>
     <_>6 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.0</_>
     <_>10 4 1 2 2.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 4 -1.0</_>
     <_>2 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 2 -1.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>5 4 1 1 2.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 10 -1.0</_>
     <_>6 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 10 -1.0</_>
     <_>5 3 1 5 2.0</_>
     <_>6 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 1 2 -1.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 2 -1.0</_>
     <_>7 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 2 -1.0</_>
     <_>8 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 2 -1.0</_>
     <_>4 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 2 -1.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1.0</_>
     <_>7 4 2 3 2.0</_>
     <_>9 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 13 -1.0</_>
     <_>2 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 6 -1.0</_>
     <_>6 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 8 -1.0</_>
     <_>1 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 1 2 -1.0</_>
     <_>6 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 1 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 6 -1.0</_>
     <_>11 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 2 -1.0</_>
     <_>2 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 7 -1.0</_>
     <_>9 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.0</_>
     <_>11 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 2 -1.0</_>
     <_>12 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 5 2 -1.0</_>
     <_>3 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 14 -1.0</_>
     <_>1 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 12 -1.0</_>
     <_>10 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 5 4 -1.0</_>
     <_>4 8 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 8 1 -1.0</_>
     <_>4 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 6 -1.0</_>
     <_>0 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.0</_>
     <_>6 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 5 -1.0</_>
     <_>1 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 6 -1.0</_>
     <_>7 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>8 0 1 3 2.0</_>
     <_>9 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 2 -1.0</_>
     <_>6 3 2 1 2.0</_>
     <_>8 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 1 -1.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 8 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>5 6 2 1 2.0</_>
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
     <_>12 0 2 2 -1.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 10 -1.0</_>
     <_>6 5 5 5 2.0</_>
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
     <_>1 0 12 9 -1.0</_>
     <_>7 0 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 8 -1.0</_>
     <_>5 7 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 2 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 12 4 -1.0</_>
     <_>0 12 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 6 -1.0</_>
     <_>10 8 2 3 2.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 11 -1.0</_>
     <_>12 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 1 -1.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 1 -1.0</_>
     <_>3 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 1 -1.0</_>
     <_>7 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 1 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 2 -1.0</_>
     <_>10 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 1 -1.0</_>
     <_>7 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 6 -1.0</_>
     <_>3 7 4 3 2.0</_>
     <_>7 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 5 2 -1.0</_>
     <_>0 9 5 1 2.0</_>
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
     <_>4 0 3 6 -1.0</_>
     <_>4 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>6 0 1 1 2.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 4 -1.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>4 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 13 4 -1.0</_>
     <_>0 7 13 2 2.0</_>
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
     <_>9 7 2 3 -1.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 6 -1.0</_>
     <_>5 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 4 -1.0</_>
     <_>0 9 2 2 2.0</_>
     <_>2 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 1 2 -1.0</_>
     <_>1 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 3 -1.0</_>
     <_>7 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 8 -1.0</_>
     <_>3 3 4 4 2.0</_>
     <_>7 7 4 4 2.0</_>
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
     <_>6 9 2 2 -1.0</_>
     <_>7 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 2 -1.0</_>
     <_>6 1 3 1 2.0</_>
     <_>9 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 2 -1.0</_>
     <_>6 0 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 4 -1.0</_>
     <_>10 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 5 -1.0</_>
     <_>9 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 12 -1.0</_>
     <_>9 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 4 -1.0</_>
     <_>5 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>5 2 1 4 2.0</_>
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
     <_>8 3 4 4 -1.0</_>
     <_>8 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 8 2 -1.0</_>
     <_>4 9 4 1 2.0</_>
     <_>8 10 4 1 2.0</_>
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
     <_>9 4 2 2 -1.0</_>
     <_>10 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 2 -1.0</_>
     <_>2 9 3 1 2.0</_>
     <_>5 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 5 -1.0</_>
     <_>7 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 7 -1.0</_>
     <_>7 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 7 -1.0</_>
     <_>11 1 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 12 -1.0</_>
     <_>8 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 2 -1.0</_>
     <_>10 7 1 1 2.0</_>
     <_>11 8 1 1 2.0</_>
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
     <_>9 2 2 4 -1.0</_>
     <_>9 2 1 2 2.0</_>
     <_>10 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 10 -1.0</_>
     <_>0 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>3 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 9 1 -1.0</_>
     <_>3 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 10 -1.0</_>
     <_>8 3 2 5 2.0</_>
     <_>10 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 10 -1.0</_>
     <_>1 3 2 5 2.0</_>
     <_>3 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 3 -1.0</_>
     <_>4 8 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 2 -1.0</_>
     <_>1 8 1 1 2.0</_>
     <_>2 9 1 1 2.0</_>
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
     <_>2 2 2 4 -1.0</_>
     <_>2 2 1 2 2.0</_>
     <_>3 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 2 -1.0</_>
     <_>9 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 5 -1.0</_>
     <_>6 4 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 2 -1.0</_>
     <_>9 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 3 -1.0</_>
     <_>6 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 5 2 -1.0</_>
     <_>1 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 2 -1.0</_>
     <_>4 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 2 -1.0</_>
     <_>0 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 4 -1.0</_>
     <_>0 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 6 -1.0</_>
     <_>0 1 2 3 2.0</_>
     <_>2 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 7 4 -1.0</_>
     <_>4 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 2 -1.0</_>
     <_>6 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 2 -1.0</_>
     <_>3 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 4 -1.0</_>
     <_>6 8 1 2 2.0</_>
     <_>7 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 9 6 -1.0</_>
     <_>2 8 9 2 2.0</_>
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
     <_>1 0 12 12 -1.0</_>
     <_>7 0 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 7 4 -1.0</_>
     <_>4 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 6 -1.0</_>
     <_>3 2 1 3 2.0</_>
     <_>4 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 1 -1.0</_>
     <_>11 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 9 -1.0</_>
     <_>5 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 1 2 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 2 -1.0</_>
     <_>1 11 1 1 2.0</_>
     <_>2 12 1 1 2.0</_>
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
     <_>9 0 2 2 -1.0</_>
     <_>9 0 1 1 2.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 3 -1.0</_>
     <_>8 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 1 -1.0</_>
     <_>13 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 4 -1.0</_>
     <_>9 9 2 2 2.0</_>
     <_>11 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 2 -1.0</_>
     <_>3 6 5 1 2.0</_>
     <_>8 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 1 -1.0</_>
     <_>5 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 1 -1.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 1 2 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 14 -1.0</_>
     <_>7 0 3 7 2.0</_>
     <_>10 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>7 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>4 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 4 -1.0</_>
     <_>9 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 10 -1.0</_>
     <_>13 0 1 10 2.0</_>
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
     <_>5 1 2 5 -1.0</_>
     <_>6 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 11 6 -1.0</_>
     <_>0 9 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 6 -1.0</_>
     <_>3 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>10 0 2 3 2.0</_>
     <_>12 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 1 -1.0</_>
     <_>3 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 4 -1.0</_>
     <_>0 0 4 2 2.0</_>
     <_>4 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 8 -1.0</_>
     <_>12 6 1 8 2.0</_>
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
     <_>7 0 7 2 -1.0</_>
     <_>7 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 6 -1.0</_>
     <_>6 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 8 -1.0</_>
     <_>4 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 11 -1.0</_>
     <_>9 1 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 7 -1.0</_>
     <_>1 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 5 9 -1.0</_>
     <_>8 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 7 4 -1.0</_>
     <_>2 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 10 -1.0</_>
     <_>4 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 5 2 -1.0</_>
     <_>4 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 2 -1.0</_>
     <_>8 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 3 -1.0</_>
     <_>1 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 4 -1.0</_>
     <_>10 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 3 -1.0</_>
     <_>9 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 1 -1.0</_>
     <_>3 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 5 -1.0</_>
     <_>11 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 2 -1.0</_>
     <_>7 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 10 -1.0</_>
     <_>10 0 1 10 2.0</_>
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
     <_>2 6 2 2 -1.0</_>
     <_>2 6 1 1 2.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 6 -1.0</_>
     <_>1 3 1 3 2.0</_>
     <_>2 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 2 -1.0</_>
     <_>1 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 6 -1.0</_>
     <_>3 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 8 -1.0</_>
     <_>7 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 2 -1.0</_>
     <_>8 8 1 1 2.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 4 -1.0</_>
     <_>11 10 3 4 2.0</_>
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
     <_>1 9 2 2 -1.0</_>
     <_>1 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 4 -1.0</_>
     <_>9 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 1 -1.0</_>
     <_>11 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 1 2 -1.0</_>
     <_>2 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.0</_>
     <_>4 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 2 -1.0</_>
     <_>1 12 2 1 2.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 1 -1.0</_>
     <_>7 12 1 1 2.0</_>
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
     <_>12 7 2 2 -1.0</_>
     <_>12 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 4 -1.0</_>
     <_>0 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 2 -1.0</_>
     <_>7 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 4 -1.0</_>
     <_>6 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 11 8 -1.0</_>
     <_>2 5 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 12 -1.0</_>
     <_>4 1 4 6 2.0</_>
     <_>8 7 4 6 2.0</_>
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
     <_>13 0 1 14 -1.0</_>
     <_>13 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>4 8 1 1 2.0</_>
     <_>5 9 1 1 2.0</_>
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
     <_>1 7 12 2 -1.0</_>
     <_>1 7 6 1 2.0</_>
     <_>7 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 2 -1.0</_>
     <_>3 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 3 -1.0</_>
     <_>6 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 10 -1.0</_>
     <_>5 0 4 5 2.0</_>
     <_>9 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 7 2 -1.0</_>
     <_>1 5 7 1 2.0</_>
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
     <_>4 5 10 2 -1.0</_>
     <_>4 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 8 3 -1.0</_>
     <_>9 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 8 -1.0</_>
     <_>2 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 6 -1.0</_>
     <_>3 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 2 -1.0</_>
     <_>6 0 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 2 -1.0</_>
     <_>5 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 3 -1.0</_>
     <_>6 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 1 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 5 -1.0</_>
     <_>3 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 8 -1.0</_>
     <_>11 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 14 4 -1.0</_>
     <_>7 8 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 1 -1.0</_>
     <_>8 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 2 -1.0</_>
     <_>2 10 3 1 2.0</_>
     <_>5 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 1 -1.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 2 -1.0</_>
     <_>8 10 1 1 2.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 1 2 -1.0</_>
     <_>13 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 8 -1.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 2 -1.0</_>
     <_>10 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 2 -1.0</_>
     <_>8 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 5 2 -1.0</_>
     <_>7 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 2 -1.0</_>
     <_>9 1 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 2 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 2 -1.0</_>
     <_>0 8 3 1 2.0</_>
     <_>3 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 8 -1.0</_>
     <_>7 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 1 -1.0</_>
     <_>11 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 1 2 -1.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 2 -1.0</_>
     <_>2 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 5 -1.0</_>
     <_>10 2 1 5 2.0</_>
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
     <_>2 0 10 14 -1.0</_>
     <_>7 0 5 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 2 -1.0</_>
     <_>5 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 8 -1.0</_>
     <_>5 3 1 4 2.0</_>
     <_>6 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 2 -1.0</_>
     <_>7 10 1 2 2.0</_>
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
     <_>1 7 12 4 -1.0</_>
     <_>7 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 2 -1.0</_>
     <_>8 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 7 2 -1.0</_>
     <_>2 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 10 -1.0</_>
     <_>10 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 2 -1.0</_>
     <_>12 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>3 0 1 1 2.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 2 -1.0</_>
     <_>0 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 4 -1.0</_>
     <_>1 0 2 2 2.0</_>
     <_>3 2 2 2 2.0</_>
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
     <_>3 4 1 9 -1.0</_>
     <_>3 7 1 3 2.0</_>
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
     <_>4 8 2 2 -1.0</_>
     <_>5 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 8 -1.0</_>
     <_>4 0 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 2 -1.0</_>
     <_>4 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 6 -1.0</_>
     <_>5 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 5 2 -1.0</_>
     <_>4 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 1 -1.0</_>
     <_>6 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 1 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 4 -1.0</_>
     <_>2 0 6 2 2.0</_>
     <_>8 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 9 -1.0</_>
     <_>9 3 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 8 4 -1.0</_>
     <_>4 11 8 2 2.0</_>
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
     <_>5 4 2 1 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 12 -1.0</_>
     <_>6 0 3 6 2.0</_>
     <_>9 6 3 6 2.0</_>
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
     <_>3 7 9 2 -1.0</_>
     <_>3 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 11 2 -1.0</_>
     <_>2 6 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 6 -1.0</_>
     <_>3 6 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 4 -1.0</_>
     <_>0 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 3 -1.0</_>
     <_>2 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 10 4 -1.0</_>
     <_>9 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 4 -1.0</_>
     <_>6 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 1 -1.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 6 -1.0</_>
     <_>0 1 6 3 2.0</_>
     <_>6 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 8 -1.0</_>
     <_>4 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>1 1 2 1 2.0</_>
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
     <_>9 7 2 1 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 11 -1.0</_>
     <_>9 0 3 11 2.0</_>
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
     <_>10 0 1 6 -1.0</_>
     <_>10 3 1 3 2.0</_>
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
     <_>2 0 10 2 -1.0</_>
     <_>7 0 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 13 -1.0</_>
     <_>8 0 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 8 -1.0</_>
     <_>10 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 1 -1.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.0</_>
     <_>7 12 3 1 2.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
     <_>10 6 1 1 2.0</_>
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
     <_>12 5 2 9 -1.0</_>
     <_>13 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 2 -1.0</_>
     <_>8 5 1 1 2.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>2 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 2 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 1 2 -1.0</_>
     <_>1 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 1 -1.0</_>
     <_>11 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.0</_>
     <_>6 8 1 3 2.0</_>
     <_>7 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 4 -1.0</_>
     <_>2 2 5 2 2.0</_>
     <_>7 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 8 -1.0</_>
     <_>6 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 1 -1.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>6 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 4 -1.0</_>
     <_>0 7 1 2 2.0</_>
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
     <_>5 4 2 6 -1.0</_>
     <_>5 6 2 2 2.0</_>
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
     <_>5 10 3 1 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 4 1 -1.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 8 2 -1.0</_>
     <_>4 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 3 2 -1.0</_>
     <_>2 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 7 4 -1.0</_>
     <_>2 10 7 2 2.0</_>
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
     <_>0 9 1 4 -1.0</_>
     <_>0 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 8 -1.0</_>
     <_>9 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 6 -1.0</_>
     <_>4 1 4 3 2.0</_>
     <_>8 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 1 -1.0</_>
     <_>6 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 4 -1.0</_>
     <_>0 0 1 2 2.0</_>
     <_>1 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 12 -1.0</_>
     <_>3 0 4 6 2.0</_>
     <_>7 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 1 -1.0</_>
     <_>9 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 6 -1.0</_>
     <_>10 3 1 3 2.0</_>
     <_>11 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>8 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 4 -1.0</_>
     <_>5 0 1 2 2.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 1 -1.0</_>
     <_>5 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 8 -1.0</_>
     <_>3 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 6 -1.0</_>
     <_>4 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 3 -1.0</_>
     <_>9 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 10 -1.0</_>
     <_>4 2 2 5 2.0</_>
     <_>6 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 3 -1.0</_>
     <_>8 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 1 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 13 4 -1.0</_>
     <_>1 5 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 14 -1.0</_>
     <_>5 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 5 2 -1.0</_>
     <_>3 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 1 2 -1.0</_>
     <_>11 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 2 -1.0</_>
     <_>8 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 2 -1.0</_>
     <_>3 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 5 4 -1.0</_>
     <_>9 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 6 -1.0</_>
     <_>4 0 1 3 2.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 14 -1.0</_>
     <_>8 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 6 -1.0</_>
     <_>3 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 2 -1.0</_>
     <_>8 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 6 -1.0</_>
     <_>2 1 1 3 2.0</_>
     <_>3 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 4 -1.0</_>
     <_>5 5 2 4 2.0</_>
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
     <_>11 4 1 6 -1.0</_>
     <_>11 7 1 3 2.0</_>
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
     <_>0 0 6 1 -1.0</_>
     <_>2 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 3 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 10 -1.0</_>
     <_>2 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 4 -1.0</_>
     <_>10 0 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>11 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>10 6 1 1 2.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 2 -1.0</_>
     <_>2 2 3 1 2.0</_>
     <_>5 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 4 -1.0</_>
     <_>1 0 5 2 2.0</_>
     <_>6 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 6 -1.0</_>
     <_>9 4 2 2 2.0</_>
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
     <_>8 3 3 2 -1.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 2 -1.0</_>
     <_>8 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 2 -1.0</_>
     <_>4 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 4 -1.0</_>
     <_>4 3 2 2 2.0</_>
     <_>6 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 1 -1.0</_>
     <_>7 0 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 10 -1.0</_>
     <_>2 2 4 5 2.0</_>
     <_>6 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 2 -1.0</_>
     <_>0 9 3 1 2.0</_>
     <_>3 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 1 -1.0</_>
     <_>7 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 3 -1.0</_>
     <_>7 4 1 3 2.0</_>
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
     <_>2 8 10 4 -1.0</_>
     <_>2 8 5 2 2.0</_>
     <_>7 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>2 4 1 1 2.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 2 -1.0</_>
     <_>0 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 4 -1.0</_>
     <_>7 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.0</_>
     <_>2 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 4 -1.0</_>
     <_>8 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 4 -1.0</_>
     <_>6 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 10 -1.0</_>
     <_>1 4 6 5 2.0</_>
     <_>7 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 10 -1.0</_>
     <_>4 1 4 5 2.0</_>
     <_>8 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 8 -1.0</_>
     <_>6 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 1 -1.0</_>
     <_>10 1 4 1 2.0</_>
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
     <_>0 10 4 1 -1.0</_>
     <_>2 10 2 1 2.0</_>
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
     <_>0 2 2 3 -1.0</_>
     <_>1 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 2 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 7 12 -1.0</_>
     <_>6 7 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 10 -1.0</_>
     <_>2 5 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 2 -1.0</_>
     <_>1 4 1 1 2.0</_>
     <_>2 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 2 -1.0</_>
     <_>3 5 3 1 2.0</_>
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
     <_>5 1 4 2 -1.0</_>
     <_>5 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 4 -1.0</_>
     <_>2 8 1 2 2.0</_>
     <_>3 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 9 2 -1.0</_>
     <_>7 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 10 -1.0</_>
     <_>3 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 2 -1.0</_>
     <_>12 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 4 -1.0</_>
     <_>8 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 1 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 3 -1.0</_>
     <_>8 1 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 1 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 10 -1.0</_>
     <_>5 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 1 -1.0</_>
     <_>11 12 2 1 2.0</_>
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
     <_>7 5 6 2 -1.0</_>
     <_>7 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 8 -1.0</_>
     <_>9 6 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 4 -1.0</_>
     <_>10 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 2 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 2 -1.0</_>
     <_>11 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>12 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 4 -1.0</_>
     <_>2 1 1 2 2.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 9 -1.0</_>
     <_>12 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 1 2 -1.0</_>
     <_>11 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 2 -1.0</_>
     <_>2 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 6 -1.0</_>
     <_>3 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 8 -1.0</_>
     <_>6 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 4 -1.0</_>
     <_>8 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 1 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>6 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 1 -1.0</_>
     <_>6 3 1 1 2.0</_>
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
     <_>3 1 2 8 -1.0</_>
     <_>3 1 1 4 2.0</_>
     <_>4 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 5 -1.0</_>
     <_>5 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 4 -1.0</_>
     <_>1 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 2 -1.0</_>
     <_>2 3 5 1 2.0</_>
     <_>7 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 4 -1.0</_>
     <_>0 12 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 6 -1.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 2 -1.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 12 -1.0</_>
     <_>2 2 5 6 2.0</_>
     <_>7 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 4 -1.0</_>
     <_>6 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 2 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 1 2 -1.0</_>
     <_>11 8 1 1 2.0</_>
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
     <_>0 8 1 2 -1.0</_>
     <_>0 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 5 -1.0</_>
     <_>3 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 3 -1.0</_>
     <_>9 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 2 -1.0</_>
     <_>8 9 1 1 2.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 2 -1.0</_>
     <_>2 7 3 1 2.0</_>
     <_>5 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 1 -1.0</_>
     <_>6 12 1 1 2.0</_>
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
     <_>7 6 2 6 -1.0</_>
     <_>7 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 1 -1.0</_>
     <_>4 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 8 -1.0</_>
     <_>2 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 5 -1.0</_>
     <_>1 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 2 -1.0</_>
     <_>6 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 2 -1.0</_>
     <_>7 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 2 -1.0</_>
     <_>1 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 6 -1.0</_>
     <_>5 10 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 4 -1.0</_>
     <_>8 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 3 -1.0</_>
     <_>10 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 2 -1.0</_>
     <_>6 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 5 2 -1.0</_>
     <_>6 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 2 -1.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 3 4 -1.0</_>
     <_>3 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 2 -1.0</_>
     <_>8 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 5 2 -1.0</_>
     <_>3 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 8 -1.0</_>
     <_>0 2 7 4 2.0</_>
     <_>7 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 4 -1.0</_>
     <_>1 4 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 3 -1.0</_>
     <_>2 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 8 2 -1.0</_>
     <_>2 8 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 13 -1.0</_>
     <_>9 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1.0</_>
     <_>9 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 12 -1.0</_>
     <_>8 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1.0</_>
     <_>9 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 4 -1.0</_>
     <_>2 2 3 2 2.0</_>
     <_>5 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 2 -1.0</_>
     <_>0 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 4 -1.0</_>
     <_>1 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>6 2 1 1 2.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 4 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 3 -1.0</_>
     <_>7 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 2 -1.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 1 -1.0</_>
     <_>7 0 5 1 2.0</_>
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
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 8 -1.0</_>
     <_>2 5 6 4 2.0</_>
     <_>8 9 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 12 -1.0</_>
     <_>4 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 2 -1.0</_>
     <_>7 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 6 -1.0</_>
     <_>4 4 1 3 2.0</_>
     <_>5 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 8 -1.0</_>
     <_>1 2 5 4 2.0</_>
     <_>6 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 8 -1.0</_>
     <_>7 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 4 -1.0</_>
     <_>7 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 6 -1.0</_>
     <_>3 0 1 3 2.0</_>
     <_>4 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 5 -1.0</_>
     <_>2 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 12 -1.0</_>
     <_>1 2 1 6 2.0</_>
     <_>2 8 1 6 2.0</_>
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
     <_>3 1 2 11 -1.0</_>
     <_>4 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 11 -1.0</_>
     <_>4 0 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 2 -1.0</_>
     <_>4 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 3 -1.0</_>
     <_>5 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 2 -1.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 5 2 -1.0</_>
     <_>5 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 10 8 -1.0</_>
     <_>6 4 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 9 2 -1.0</_>
     <_>4 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 4 -1.0</_>
     <_>2 10 2 2 2.0</_>
     <_>4 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 4 -1.0</_>
     <_>3 3 1 2 2.0</_>
     <_>4 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 6 -1.0</_>
     <_>9 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 9 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 4 -1.0</_>
     <_>8 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 6 -1.0</_>
     <_>8 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 1 -1.0</_>
     <_>12 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 8 -1.0</_>
     <_>5 6 2 4 2.0</_>
     <_>7 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 2 -1.0</_>
     <_>0 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>7 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 6 -1.0</_>
     <_>2 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 9 4 -1.0</_>
     <_>8 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 8 -1.0</_>
     <_>7 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1.0</_>
     <_>7 4 1 2 2.0</_>
     <_>8 6 1 2 2.0</_>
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
     <_>2 4 2 3 -1.0</_>
     <_>3 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 4 -1.0</_>
     <_>3 6 2 2 2.0</_>
     <_>5 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 4 2 -1.0</_>
     <_>1 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 2 -1.0</_>
     <_>10 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 2 -1.0</_>
     <_>0 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 5 -1.0</_>
     <_>6 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1.0</_>
     <_>7 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 6 -1.0</_>
     <_>3 3 3 3 2.0</_>
     <_>6 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 2 -1.0</_>
     <_>12 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 6 -1.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 10 2 -1.0</_>
     <_>1 8 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 11 -1.0</_>
     <_>1 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 6 -1.0</_>
     <_>7 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 2 -1.0</_>
     <_>2 11 3 1 2.0</_>
     <_>5 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 5 -1.0</_>
     <_>6 3 1 5 2.0</_>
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
     <_>0 0 12 14 -1.0</_>
     <_>6 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 5 2 -1.0</_>
     <_>8 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 10 -1.0</_>
     <_>9 4 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 6 -1.0</_>
     <_>4 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 1 -1.0</_>
     <_>4 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 2 -1.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1.0</_>
     <_>12 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 11 -1.0</_>
     <_>12 3 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 2 -1.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 5 -1.0</_>
     <_>4 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 14 -1.0</_>
     <_>4 0 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 2 -1.0</_>
     <_>7 9 2 1 2.0</_>
     <_>9 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 1 2 -1.0</_>
     <_>10 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 12 -1.0</_>
     <_>5 0 4 6 2.0</_>
     <_>9 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 1 2 -1.0</_>
     <_>7 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 5 6 -1.0</_>
     <_>4 11 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.0</_>
     <_>0 8 2 3 2.0</_>
     <_>2 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 10 -1.0</_>
     <_>12 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 6 -1.0</_>
     <_>11 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 4 -1.0</_>
     <_>4 0 1 2 2.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 5 -1.0</_>
     <_>13 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 4 -1.0</_>
     <_>1 5 5 2 2.0</_>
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
     <_>3 1 3 4 -1.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 2 -1.0</_>
     <_>7 5 1 1 2.0</_>
     <_>8 6 1 1 2.0</_>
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
     <_>4 0 5 4 -1.0</_>
     <_>4 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 6 -1.0</_>
     <_>3 7 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 2 -1.0</_>
     <_>0 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 4 -1.0</_>
     <_>7 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 11 10 -1.0</_>
     <_>2 5 11 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 2 -1.0</_>
     <_>7 4 3 2 2.0</_>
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
     <_>8 7 2 1 -1.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 2 -1.0</_>
     <_>1 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 11 -1.0</_>
     <_>9 2 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 3 -1.0</_>
     <_>6 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 4 -1.0</_>
     <_>7 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 6 -1.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 4 -1.0</_>
     <_>1 2 5 2 2.0</_>
     <_>6 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 6 -1.0</_>
     <_>0 6 3 3 2.0</_>
     <_>3 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 2 -1.0</_>
     <_>1 1 5 1 2.0</_>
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
     <_>11 5 2 6 -1.0</_>
     <_>11 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 8 -1.0</_>
     <_>3 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 6 -1.0</_>
     <_>5 3 4 3 2.0</_>
     <_>9 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 1 -1.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 2 -1.0</_>
     <_>0 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.0</_>
     <_>0 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.0</_>
     <_>2 7 1 1 2.0</_>
     <_>3 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 4 -1.0</_>
     <_>10 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 2 -1.0</_>
     <_>10 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 5 -1.0</_>
     <_>5 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 2 -1.0</_>
     <_>0 5 3 1 2.0</_>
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
     <_>0 3 2 10 -1.0</_>
     <_>0 3 1 5 2.0</_>
     <_>1 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 2 -1.0</_>
     <_>4 3 4 1 2.0</_>
     <_>8 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 11 4 -1.0</_>
     <_>1 12 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 5 2 -1.0</_>
     <_>7 5 5 1 2.0</_>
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
     <_>11 4 1 2 -1.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 2 -1.0</_>
     <_>8 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.0</_>
     <_>7 6 1 1 2.0</_>
     <_>8 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>12 10 1 2 2.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 2 -1.0</_>
     <_>6 4 3 1 2.0</_>
     <_>9 5 3 1 2.0</_>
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
     <_>7 3 2 2 -1.0</_>
     <_>7 3 1 1 2.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 7 -1.0</_>
     <_>6 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 6 -1.0</_>
     <_>9 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 4 -1.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 5 -1.0</_>
     <_>6 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 2 -1.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 2 -1.0</_>
     <_>0 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 1 -1.0</_>
     <_>8 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 7 -1.0</_>
     <_>9 3 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 4 -1.0</_>
     <_>6 10 1 2 2.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 2 -1.0</_>
     <_>4 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 2 -1.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 5 2 -1.0</_>
     <_>0 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 2 -1.0</_>
     <_>0 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 4 -1.0</_>
     <_>2 5 6 2 2.0</_>
     <_>8 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 7 4 -1.0</_>
     <_>0 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 8 -1.0</_>
     <_>1 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 10 -1.0</_>
     <_>2 1 6 5 2.0</_>
     <_>8 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 13 12 -1.0</_>
     <_>0 8 13 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 5 -1.0</_>
     <_>2 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 6 1 -1.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 8 -1.0</_>
     <_>5 4 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 4 -1.0</_>
     <_>11 1 1 2 2.0</_>
     <_>12 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 1 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 8 6 -1.0</_>
     <_>2 6 4 3 2.0</_>
     <_>6 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 5 -1.0</_>
     <_>7 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 3 -1.0</_>
     <_>6 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 5 -1.0</_>
     <_>8 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 2 -1.0</_>
     <_>3 9 2 1 2.0</_>
     <_>5 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 4 -1.0</_>
     <_>12 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 7 2 -1.0</_>
     <_>1 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 8 1 -1.0</_>
     <_>7 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 4 -1.0</_>
     <_>10 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 3 -1.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 6 -1.0</_>
     <_>8 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.0</_>
     <_>8 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 2 -1.0</_>
     <_>1 3 1 1 2.0</_>
     <_>2 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 3 -1.0</_>
     <_>11 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 12 -1.0</_>
     <_>3 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1.0</_>
     <_>10 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 8 -1.0</_>
     <_>12 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 3 -1.0</_>
     <_>2 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 7 -1.0</_>
     <_>11 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 13 -1.0</_>
     <_>12 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 12 -1.0</_>
     <_>4 2 3 6 2.0</_>
     <_>7 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 10 2 -1.0</_>
     <_>9 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 10 -1.0</_>
     <_>5 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 8 -1.0</_>
     <_>0 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 10 -1.0</_>
     <_>11 2 1 5 2.0</_>
     <_>12 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 2 -1.0</_>
     <_>5 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 4 -1.0</_>
     <_>3 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 2 -1.0</_>
     <_>6 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 2 -1.0</_>
     <_>6 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1.0</_>
     <_>6 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 12 -1.0</_>
     <_>7 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 8 -1.0</_>
     <_>9 4 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>4 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 4 -1.0</_>
     <_>9 10 2 2 2.0</_>
     <_>11 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 6 -1.0</_>
     <_>7 3 2 3 2.0</_>
     <_>9 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 3 -1.0</_>
     <_>12 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 1 2 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 6 -1.0</_>
     <_>3 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 4 -1.0</_>
     <_>3 2 4 2 2.0</_>
     <_>7 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 4 1 -1.0</_>
     <_>11 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 2 -1.0</_>
     <_>1 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 6 -1.0</_>
     <_>1 0 1 3 2.0</_>
     <_>2 3 1 3 2.0</_>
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
     <_>6 6 1 4 -1.0</_>
     <_>6 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 2 -1.0</_>
     <_>1 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 2 -1.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 4 -1.0</_>
     <_>7 7 1 2 2.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 1 -1.0</_>
     <_>6 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 6 -1.0</_>
     <_>1 9 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 2 -1.0</_>
     <_>9 11 1 1 2.0</_>
     <_>10 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>6 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 2 -1.0</_>
     <_>4 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 3 -1.0</_>
     <_>7 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>8 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.0</_>
     <_>9 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 6 -1.0</_>
     <_>9 1 1 3 2.0</_>
     <_>10 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 1 2 -1.0</_>
     <_>1 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 6 -1.0</_>
     <_>9 2 1 3 2.0</_>
     <_>10 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 3 -1.0</_>
     <_>8 3 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>5 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 3 -1.0</_>
     <_>11 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 2 -1.0</_>
     <_>4 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.0</_>
     <_>6 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 8 -1.0</_>
     <_>7 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 2 -1.0</_>
     <_>9 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 4 -1.0</_>
     <_>6 9 1 2 2.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 2 -1.0</_>
     <_>11 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 6 -1.0</_>
     <_>12 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 4 -1.0</_>
     <_>3 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 3 -1.0</_>
     <_>4 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 6 -1.0</_>
     <_>1 1 4 3 2.0</_>
     <_>5 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 2 -1.0</_>
     <_>1 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 6 -1.0</_>
     <_>3 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 1 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 2 -1.0</_>
     <_>0 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 9 9 -1.0</_>
     <_>8 4 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 10 -1.0</_>
     <_>2 5 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 2 -1.0</_>
     <_>3 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 4 -1.0</_>
     <_>7 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 2 -1.0</_>
     <_>2 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 1 -1.0</_>
     <_>8 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 2 -1.0</_>
     <_>10 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 6 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 1 -1.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 10 -1.0</_>
     <_>8 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>13 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 2 -1.0</_>
     <_>4 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.0</_>
     <_>0 0 7 1 2.0</_>
     <_>7 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 2 -1.0</_>
     <_>11 4 1 1 2.0</_>
     <_>12 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 7 -1.0</_>
     <_>6 4 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1.0</_>
     <_>8 8 4 1 2.0</_>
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
     <_>6 4 8 10 -1.0</_>
     <_>6 4 4 5 2.0</_>
     <_>10 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 2 -1.0</_>
     <_>6 7 2 1 2.0</_>
     <_>8 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 4 -1.0</_>
     <_>6 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 10 -1.0</_>
     <_>1 1 6 5 2.0</_>
     <_>7 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 8 -1.0</_>
     <_>8 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 5 2 -1.0</_>
     <_>8 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 3 -1.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 7 2 -1.0</_>
     <_>7 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 2 -1.0</_>
     <_>8 3 1 1 2.0</_>
     <_>9 4 1 1 2.0</_>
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
     <_>4 2 6 2 -1.0</_>
     <_>4 2 3 1 2.0</_>
     <_>7 3 3 1 2.0</_>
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
     <_>4 11 2 1 -1.0</_>
     <_>5 11 1 1 2.0</_>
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
     <_>6 10 4 2 -1.0</_>
     <_>6 10 2 1 2.0</_>
     <_>8 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 8 -1.0</_>
     <_>6 3 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 3 -1.0</_>
     <_>9 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>5 3 1 1 2.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 10 -1.0</_>
     <_>6 4 1 5 2.0</_>
     <_>7 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 5 -1.0</_>
     <_>4 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 11 -1.0</_>
     <_>5 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 7 4 -1.0</_>
     <_>7 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 11 9 -1.0</_>
     <_>1 6 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 1 -1.0</_>
     <_>11 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 1 -1.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 6 -1.0</_>
     <_>0 8 4 3 2.0</_>
     <_>4 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 2 -1.0</_>
     <_>1 12 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 4 -1.0</_>
     <_>4 2 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 2 -1.0</_>
     <_>0 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 3 -1.0</_>
     <_>3 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>8 2 1 1 2.0</_>
     <_>9 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 3 -1.0</_>
     <_>12 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 12 -1.0</_>
     <_>11 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 4 -1.0</_>
     <_>0 6 3 2 2.0</_>
     <_>3 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 7 -1.0</_>
     <_>2 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 12 -1.0</_>
     <_>0 5 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 1 2 -1.0</_>
     <_>2 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 2 -1.0</_>
     <_>2 3 4 1 2.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 2 -1.0</_>
     <_>12 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 5 2 -1.0</_>
     <_>8 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 6 -1.0</_>
     <_>7 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 3 -1.0</_>
     <_>6 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 14 -1.0</_>
     <_>6 0 5 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 9 -1.0</_>
     <_>3 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 5 -1.0</_>
     <_>1 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 3 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 10 -1.0</_>
     <_>2 0 1 5 2.0</_>
     <_>3 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 2 -1.0</_>
     <_>8 12 1 1 2.0</_>
     <_>9 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 2 -1.0</_>
     <_>9 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.0</_>
     <_>9 10 1 2 2.0</_>
     <_>10 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 6 -1.0</_>
     <_>11 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 1 -1.0</_>
     <_>8 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 1 2 -1.0</_>
     <_>11 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 10 -1.0</_>
     <_>13 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 6 -1.0</_>
     <_>7 2 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 10 -1.0</_>
     <_>7 4 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>0 0 2 1 2.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 2 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 2 -1.0</_>
     <_>3 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 2 -1.0</_>
     <_>0 1 4 1 2.0</_>
     <_>4 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 8 -1.0</_>
     <_>10 2 1 4 2.0</_>
     <_>11 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 4 -1.0</_>
     <_>11 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 2 -1.0</_>
     <_>4 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 4 -1.0</_>
     <_>5 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 6 -1.0</_>
     <_>0 0 7 3 2.0</_>
     <_>7 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 6 6 -1.0</_>
     <_>6 7 3 3 2.0</_>
     <_>9 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 5 -1.0</_>
     <_>4 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 2 -1.0</_>
     <_>8 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 8 2 -1.0</_>
     <_>6 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 4 -1.0</_>
     <_>9 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 1 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 10 -1.0</_>
     <_>11 1 1 5 2.0</_>
     <_>12 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 13 2 -1.0</_>
     <_>1 6 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>6 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 10 -1.0</_>
     <_>5 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 1 -1.0</_>
     <_>11 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>9 11 2 1 2.0</_>
     <_>11 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 2 -1.0</_>
     <_>3 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 4 -1.0</_>
     <_>4 7 4 2 2.0</_>
     <_>8 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 1 -1.0</_>
     <_>5 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 8 -1.0</_>
     <_>7 1 2 4 2.0</_>
     <_>9 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 1 -1.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 10 10 -1.0</_>
     <_>6 4 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>7 9 1 1 2.0</_>
     <_>8 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 2 -1.0</_>
     <_>5 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 10 -1.0</_>
     <_>5 4 1 5 2.0</_>
     <_>6 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 10 -1.0</_>
     <_>8 2 1 5 2.0</_>
     <_>9 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 5 2 -1.0</_>
     <_>9 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 6 -1.0</_>
     <_>2 1 5 3 2.0</_>
     <_>7 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 1 -1.0</_>
     <_>6 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 6 -1.0</_>
     <_>6 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 4 -1.0</_>
     <_>6 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 8 -1.0</_>
     <_>6 3 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 6 -1.0</_>
     <_>2 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 2 -1.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 2 -1.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
     <_>11 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 2 -1.0</_>
     <_>7 4 3 1 2.0</_>
     <_>10 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 7 -1.0</_>
     <_>5 3 3 7 2.0</_>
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
     <_>3 3 4 3 -1.0</_>
     <_>5 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 10 -1.0</_>
     <_>7 4 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 5 -1.0</_>
     <_>7 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 4 -1.0</_>
     <_>2 10 1 2 2.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 4 -1.0</_>
     <_>4 0 5 2 2.0</_>
     <_>9 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1.0</_>
     <_>7 0 1 2 2.0</_>
     <_>8 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 4 -1.0</_>
     <_>3 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 2 -1.0</_>
     <_>0 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>9 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 2 -1.0</_>
     <_>3 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 4 -1.0</_>
     <_>3 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 2 -1.0</_>
     <_>3 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 1 -1.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 2 -1.0</_>
     <_>4 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 4 -1.0</_>
     <_>5 8 1 2 2.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 10 -1.0</_>
     <_>11 2 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 4 -1.0</_>
     <_>9 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 2 -1.0</_>
     <_>12 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 2 -1.0</_>
     <_>8 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 10 -1.0</_>
     <_>4 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 2 -1.0</_>
     <_>10 2 1 1 2.0</_>
     <_>11 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 5 4 -1.0</_>
     <_>9 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 2 -1.0</_>
     <_>10 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 4 -1.0</_>
     <_>2 8 6 2 2.0</_>
     <_>8 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 5 -1.0</_>
     <_>8 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 12 -1.0</_>
     <_>11 2 1 6 2.0</_>
     <_>12 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 2 -1.0</_>
     <_>6 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 3 -1.0</_>
     <_>8 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 6 -1.0</_>
     <_>3 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 2 -1.0</_>
     <_>1 1 3 1 2.0</_>
     <_>4 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 2 -1.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 4 -1.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 2 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 4 -1.0</_>
     <_>2 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 4 -1.0</_>
     <_>3 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 8 -1.0</_>
     <_>4 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 4 -1.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 12 -1.0</_>
     <_>7 2 1 6 2.0</_>
     <_>8 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 2 -1.0</_>
     <_>3 3 2 1 2.0</_>
     <_>5 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>2 0 1 1 2.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 2 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 11 -1.0</_>
     <_>3 0 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 11 4 -1.0</_>
     <_>0 2 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 2 -1.0</_>
     <_>6 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 2 -1.0</_>
     <_>4 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 8 6 -1.0</_>
     <_>1 7 4 3 2.0</_>
     <_>5 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 5 -1.0</_>
     <_>5 3 1 5 2.0</_>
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
     <_>9 1 4 4 -1.0</_>
     <_>11 1 2 4 2.0</_>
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
     <_>3 0 4 2 -1.0</_>
     <_>3 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 10 -1.0</_>
     <_>5 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 2 -1.0</_>
     <_>7 3 3 1 2.0</_>
     <_>10 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 8 -1.0</_>
     <_>3 9 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 11 4 -1.0</_>
     <_>1 3 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 2 -1.0</_>
     <_>0 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 8 -1.0</_>
     <_>7 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 4 -1.0</_>
     <_>8 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 4 -1.0</_>
     <_>9 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 1 4 -1.0</_>
     <_>11 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 2 -1.0</_>
     <_>3 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 7 -1.0</_>
     <_>8 3 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 8 2 -1.0</_>
     <_>6 10 4 1 2.0</_>
     <_>10 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 1 9 -1.0</_>
     <_>8 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 1 4 -1.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 5 -1.0</_>
     <_>5 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 6 -1.0</_>
     <_>8 1 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.0</_>
     <_>13 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 3 -1.0</_>
     <_>5 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 3 -1.0</_>
     <_>1 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 1 6 -1.0</_>
     <_>2 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 2 -1.0</_>
     <_>2 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 2 -1.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 12 -1.0</_>
     <_>9 2 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 6 -1.0</_>
     <_>5 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 12 -1.0</_>
     <_>0 8 1 6 2.0</_>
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
     <_>0 8 6 6 -1.0</_>
     <_>0 8 3 3 2.0</_>
     <_>3 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 2 -1.0</_>
     <_>1 5 1 1 2.0</_>
     <_>2 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.0</_>
     <_>0 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 10 -1.0</_>
     <_>2 2 5 5 2.0</_>
     <_>7 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 4 -1.0</_>
     <_>0 5 6 2 2.0</_>
     <_>6 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 8 2 -1.0</_>
     <_>3 9 4 1 2.0</_>
     <_>7 10 4 1 2.0</_>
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
     <_>4 8 4 2 -1.0</_>
     <_>4 8 2 1 2.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>7 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 10 4 -1.0</_>
     <_>1 7 5 2 2.0</_>
     <_>6 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 11 -1.0</_>
     <_>10 3 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 1 -1.0</_>
     <_>10 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 6 -1.0</_>
     <_>8 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 14 -1.0</_>
     <_>10 0 1 7 2.0</_>
     <_>11 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 1 -1.0</_>
     <_>10 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 9 2 -1.0</_>
     <_>5 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 2 -1.0</_>
     <_>1 10 3 1 2.0</_>
     <_>4 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 2 -1.0</_>
     <_>6 9 3 1 2.0</_>
     <_>9 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>6 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 1 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 3 -1.0</_>
     <_>6 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 4 -1.0</_>
     <_>0 4 2 2 2.0</_>
     <_>2 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 3 -1.0</_>
     <_>1 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 6 -1.0</_>
     <_>9 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 12 -1.0</_>
     <_>5 1 3 6 2.0</_>
     <_>8 7 3 6 2.0</_>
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
     <_>0 3 10 8 -1.0</_>
     <_>0 3 5 4 2.0</_>
     <_>5 7 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 6 -1.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 4 -1.0</_>
     <_>0 0 5 2 2.0</_>
     <_>5 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 1 6 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 4 -1.0</_>
     <_>5 2 3 2 2.0</_>
     <_>8 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 6 -1.0</_>
     <_>3 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 5 -1.0</_>
     <_>4 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 6 -1.0</_>
     <_>5 0 3 3 2.0</_>
     <_>8 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 10 -1.0</_>
     <_>12 0 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 9 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 5 2 -1.0</_>
     <_>7 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 8 -1.0</_>
     <_>4 1 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 6 -1.0</_>
     <_>7 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 2 -1.0</_>
     <_>3 8 3 1 2.0</_>
     <_>6 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 7 8 -1.0</_>
     <_>6 5 7 4 2.0</_>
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
     <_>11 10 2 2 -1.0</_>
     <_>11 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>8 12 2 1 2.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 5 -1.0</_>
     <_>9 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 1 -1.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 8 -1.0</_>
     <_>3 0 1 4 2.0</_>
     <_>4 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 2 -1.0</_>
     <_>6 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 3 -1.0</_>
     <_>5 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 2 -1.0</_>
     <_>0 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 2 -1.0</_>
     <_>8 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 10 -1.0</_>
     <_>7 4 1 5 2.0</_>
     <_>8 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>7 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 6 -1.0</_>
     <_>7 8 1 3 2.0</_>
     <_>8 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 1 -1.0</_>
     <_>9 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 11 -1.0</_>
     <_>9 2 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 10 -1.0</_>
     <_>7 3 1 5 2.0</_>
     <_>8 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 2 -1.0</_>
     <_>2 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 2 -1.0</_>
     <_>1 9 4 1 2.0</_>
     <_>5 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 2 -1.0</_>
     <_>4 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 6 -1.0</_>
     <_>0 5 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 1 -1.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 4 -1.0</_>
     <_>5 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 2 -1.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 4 -1.0</_>
     <_>3 8 2 2 2.0</_>
     <_>5 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 6 -1.0</_>
     <_>1 2 2 3 2.0</_>
     <_>3 5 2 3 2.0</_>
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
     <_>10 4 2 10 -1.0</_>
     <_>10 4 1 5 2.0</_>
     <_>11 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 8 -1.0</_>
     <_>5 6 8 4 2.0</_>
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
     <_>0 1 1 12 -1.0</_>
     <_>0 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 4 -1.0</_>
     <_>7 6 1 2 2.0</_>
     <_>8 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 2 -1.0</_>
     <_>12 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 4 -1.0</_>
     <_>10 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.0</_>
     <_>0 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 4 -1.0</_>
     <_>2 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 5 -1.0</_>
     <_>7 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 1 -1.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 9 -1.0</_>
     <_>7 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 2 -1.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 4 -1.0</_>
     <_>5 6 2 2 2.0</_>
     <_>7 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 12 -1.0</_>
     <_>0 6 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>10 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1.0</_>
     <_>6 7 1 1 2.0</_>
     <_>7 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 1 6 -1.0</_>
     <_>8 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 1 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 5 -1.0</_>
     <_>8 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 4 -1.0</_>
     <_>9 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 3 -1.0</_>
     <_>2 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 1 -1.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 2 -1.0</_>
     <_>10 8 4 1 2.0</_>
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
     <_>1 9 7 4 -1.0</_>
     <_>1 11 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 1 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1.0</_>
     <_>7 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 10 2 -1.0</_>
     <_>4 10 5 1 2.0</_>
     <_>9 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 4 -1.0</_>
     <_>4 9 1 2 2.0</_>
     <_>5 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 6 -1.0</_>
     <_>0 7 2 3 2.0</_>
     <_>2 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 2 -1.0</_>
     <_>8 3 3 1 2.0</_>
     <_>11 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 4 -1.0</_>
     <_>1 2 6 2 2.0</_>
     <_>7 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 4 -1.0</_>
     <_>9 3 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 10 -1.0</_>
     <_>12 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 2 -1.0</_>
     <_>0 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 10 -1.0</_>
     <_>13 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 9 -1.0</_>
     <_>4 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 1 -1.0</_>
     <_>13 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1.0</_>
     <_>4 5 1 1 2.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>0 12 3 1 2.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 13 4 -1.0</_>
     <_>0 11 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 2 -1.0</_>
     <_>0 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 7 -1.0</_>
     <_>5 4 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 3 2 -1.0</_>
     <_>0 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 7 -1.0</_>
     <_>9 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 2 -1.0</_>
     <_>4 0 4 1 2.0</_>
     <_>8 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 12 -1.0</_>
     <_>10 0 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 8 -1.0</_>
     <_>0 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
     <_>11 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 6 -1.0</_>
     <_>11 4 1 3 2.0</_>
     <_>12 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 2 -1.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 8 2 -1.0</_>
     <_>5 12 4 1 2.0</_>
     <_>9 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 4 -1.0</_>
     <_>3 3 3 2 2.0</_>
     <_>6 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 5 4 -1.0</_>
     <_>6 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 5 2 -1.0</_>
     <_>6 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 5 -1.0</_>
     <_>5 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 4 -1.0</_>
     <_>6 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 12 -1.0</_>
     <_>8 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 3 -1.0</_>
     <_>8 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 2 -1.0</_>
     <_>4 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 14 -1.0</_>
     <_>11 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 10 -1.0</_>
     <_>2 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 11 -1.0</_>
     <_>4 2 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 1 -1.0</_>
     <_>4 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 6 -1.0</_>
     <_>5 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 6 -1.0</_>
     <_>9 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.0</_>
     <_>0 4 1 3 2.0</_>
     <_>1 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 2 -1.0</_>
     <_>0 6 1 1 2.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 6 -1.0</_>
     <_>6 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 6 -1.0</_>
     <_>5 2 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>7 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 1 -1.0</_>
     <_>7 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>9 6 1 2 2.0</_>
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
     <_>8 2 6 1 -1.0</_>
     <_>10 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 1 -1.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 12 -1.0</_>
     <_>5 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 4 -1.0</_>
     <_>8 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 1 -1.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 2 -1.0</_>
     <_>2 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.0</_>
     <_>8 11 2 1 2.0</_>
     <_>10 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 1 2 -1.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 3 -1.0</_>
     <_>8 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 6 -1.0</_>
     <_>2 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 4 -1.0</_>
     <_>9 3 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 10 -1.0</_>
     <_>3 2 5 5 2.0</_>
     <_>8 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 6 -1.0</_>
     <_>6 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 2 -1.0</_>
     <_>8 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 4 -1.0</_>
     <_>4 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 7 -1.0</_>
     <_>6 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 2 -1.0</_>
     <_>7 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 2 -1.0</_>
     <_>5 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 2 -1.0</_>
     <_>4 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 3 -1.0</_>
     <_>2 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 3 -1.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 1 -1.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 2 -1.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 4 -1.0</_>
     <_>3 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 3 -1.0</_>
     <_>8 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 3 2 -1.0</_>
     <_>2 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 4 -1.0</_>
     <_>5 10 7 2 2.0</_>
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
     <_>6 4 1 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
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
     <_>3 13 6 1 -1.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 2 -1.0</_>
     <_>13 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 2 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 2 -1.0</_>
     <_>5 8 3 1 2.0</_>
     <_>8 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 2 -1.0</_>
     <_>1 3 5 1 2.0</_>
     <_>6 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 6 -1.0</_>
     <_>3 0 2 3 2.0</_>
     <_>5 3 2 3 2.0</_>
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
     <_>4 2 6 1 -1.0</_>
     <_>7 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 2 -1.0</_>
     <_>6 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 4 -1.0</_>
     <_>5 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 4 -1.0</_>
     <_>5 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 10 -1.0</_>
     <_>9 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 1 -1.0</_>
     <_>7 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 6 -1.0</_>
     <_>8 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 2 -1.0</_>
     <_>10 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 8 -1.0</_>
     <_>6 0 4 4 2.0</_>
     <_>10 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 12 -1.0</_>
     <_>5 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 4 -1.0</_>
     <_>4 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>8 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 1 -1.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 2 -1.0</_>
     <_>6 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 2 -1.0</_>
     <_>4 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 10 -1.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 4 1 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 8 -1.0</_>
     <_>4 0 2 4 2.0</_>
     <_>6 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 8 -1.0</_>
     <_>0 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 7 -1.0</_>
     <_>1 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 8 -1.0</_>
     <_>8 3 1 4 2.0</_>
     <_>9 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 6 -1.0</_>
     <_>8 3 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 12 -1.0</_>
     <_>6 1 1 6 2.0</_>
     <_>7 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 1 -1.0</_>
     <_>6 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 2 -1.0</_>
     <_>0 5 6 1 2.0</_>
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
     <_>4 1 1 8 -1.0</_>
     <_>4 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>6 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 7 10 -1.0</_>
     <_>2 6 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 12 -1.0</_>
     <_>8 4 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 8 -1.0</_>
     <_>8 5 3 4 2.0</_>
     <_>11 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 14 -1.0</_>
     <_>5 0 4 14 2.0</_>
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
     <_>2 2 2 1 -1.0</_>
     <_>3 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 2 -1.0</_>
     <_>4 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 2 -1.0</_>
     <_>2 12 2 1 2.0</_>
     <_>4 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1.0</_>
     <_>4 11 1 1 2.0</_>
     <_>5 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 2 -1.0</_>
     <_>10 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 4 -1.0</_>
     <_>1 6 4 2 2.0</_>
     <_>5 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 2 -1.0</_>
     <_>5 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 2 -1.0</_>
     <_>3 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 1 -1.0</_>
     <_>5 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 1 -1.0</_>
     <_>5 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 2 -1.0</_>
     <_>2 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 2 -1.0</_>
     <_>9 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 1 -1.0</_>
     <_>8 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 3 -1.0</_>
     <_>9 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 3 -1.0</_>
     <_>11 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 2 -1.0</_>
     <_>4 2 5 1 2.0</_>
     <_>9 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 6 -1.0</_>
     <_>1 1 6 3 2.0</_>
     <_>7 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 10 -1.0</_>
     <_>7 0 2 5 2.0</_>
     <_>9 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 10 -1.0</_>
     <_>4 1 1 5 2.0</_>
     <_>5 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 4 -1.0</_>
     <_>5 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 6 -1.0</_>
     <_>1 3 5 3 2.0</_>
     <_>6 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 6 -1.0</_>
     <_>9 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 2 -1.0</_>
     <_>1 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>0 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 1 -1.0</_>
     <_>5 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 8 -1.0</_>
     <_>10 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 8 6 -1.0</_>
     <_>6 11 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 1 -1.0</_>
     <_>11 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 4 -1.0</_>
     <_>8 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 2 -1.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 2 -1.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 6 -1.0</_>
     <_>12 1 1 3 2.0</_>
     <_>13 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 8 -1.0</_>
     <_>5 4 1 4 2.0</_>
     <_>6 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 9 -1.0</_>
     <_>1 1 1 9 2.0</_>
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
     <_>8 5 1 4 -1.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 4 -1.0</_>
     <_>2 5 5 2 2.0</_>
     <_>7 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 4 -1.0</_>
     <_>0 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 4 -1.0</_>
     <_>6 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 3 -1.0</_>
     <_>0 5 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 7 -1.0</_>
     <_>4 1 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 2 -1.0</_>
     <_>0 12 2 1 2.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 1 -1.0</_>
     <_>2 9 2 1 2.0</_>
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
     <_>12 1 2 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 7 2 -1.0</_>
     <_>3 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 6 -1.0</_>
     <_>3 4 1 3 2.0</_>
     <_>4 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 4 -1.0</_>
     <_>4 4 1 2 2.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 1 -1.0</_>
     <_>6 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 8 -1.0</_>
     <_>5 1 2 4 2.0</_>
     <_>7 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 2 -1.0</_>
     <_>1 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 12 -1.0</_>
     <_>9 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 1 -1.0</_>
     <_>8 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 3 -1.0</_>
     <_>6 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.0</_>
     <_>0 0 1 4 2.0</_>
     <_>1 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 6 -1.0</_>
     <_>3 5 2 3 2.0</_>
     <_>5 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 6 -1.0</_>
     <_>10 4 1 3 2.0</_>
     <_>11 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 12 4 -1.0</_>
     <_>1 9 6 2 2.0</_>
     <_>7 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 8 -1.0</_>
     <_>13 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 8 -1.0</_>
     <_>0 5 4 4 2.0</_>
     <_>4 9 4 4 2.0</_>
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
     <_>3 8 2 1 -1.0</_>
     <_>4 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 2 -1.0</_>
     <_>2 6 2 1 2.0</_>
     <_>4 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 4 -1.0</_>
     <_>8 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 2 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 10 -1.0</_>
     <_>3 3 5 5 2.0</_>
     <_>8 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 11 -1.0</_>
     <_>11 2 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 4 -1.0</_>
     <_>7 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 6 -1.0</_>
     <_>7 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 6 -1.0</_>
     <_>9 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 2 -1.0</_>
     <_>8 2 3 1 2.0</_>
     <_>11 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 5 -1.0</_>
     <_>5 0 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 2 -1.0</_>
     <_>7 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 6 -1.0</_>
     <_>4 0 5 3 2.0</_>
     <_>9 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 2 -1.0</_>
     <_>3 8 2 1 2.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 6 -1.0</_>
     <_>3 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 2 -1.0</_>
     <_>8 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 4 -1.0</_>
     <_>8 10 1 2 2.0</_>
     <_>9 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
     <_>11 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 2 -1.0</_>
     <_>7 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 13 2 -1.0</_>
     <_>0 4 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 5 2 -1.0</_>
     <_>6 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 10 -1.0</_>
     <_>8 3 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 3 -1.0</_>
     <_>9 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 7 -1.0</_>
     <_>7 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 9 -1.0</_>
     <_>11 4 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 12 -1.0</_>
     <_>5 7 4 6 2.0</_>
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
     <_>6 12 3 2 -1.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 3 2 -1.0</_>
     <_>3 3 3 1 2.0</_>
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
     <_>2 2 4 6 -1.0</_>
     <_>2 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 5 -1.0</_>
     <_>1 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 1 -1.0</_>
     <_>2 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 8 -1.0</_>
     <_>3 5 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 1 -1.0</_>
     <_>11 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 11 -1.0</_>
     <_>9 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 1 4 -1.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 9 -1.0</_>
     <_>3 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 6 -1.0</_>
     <_>5 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 4 -1.0</_>
     <_>3 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 1 -1.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 2 -1.0</_>
     <_>3 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 4 -1.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 6 -1.0</_>
     <_>1 7 12 3 2.0</_>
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
     <_>7 0 6 8 -1.0</_>
     <_>7 4 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 6 -1.0</_>
     <_>5 3 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 2 -1.0</_>
     <_>8 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 2 -1.0</_>
     <_>12 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 6 -1.0</_>
     <_>7 9 3 3 2.0</_>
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
     <_>8 5 3 6 -1.0</_>
     <_>8 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 9 -1.0</_>
     <_>13 4 1 9 2.0</_>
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
     <_>7 4 2 3 -1.0</_>
     <_>8 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 4 -1.0</_>
     <_>4 5 5 2 2.0</_>
     <_>9 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 4 -1.0</_>
     <_>3 4 2 2 2.0</_>
     <_>5 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 4 -1.0</_>
     <_>1 8 1 2 2.0</_>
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
     <_>1 4 5 8 -1.0</_>
     <_>1 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 1 -1.0</_>
     <_>8 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
     <_>7 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 14 -1.0</_>
     <_>11 0 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 9 2 -1.0</_>
     <_>5 3 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 6 -1.0</_>
     <_>3 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 6 -1.0</_>
     <_>10 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>10 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 10 1 -1.0</_>
     <_>7 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 6 -1.0</_>
     <_>4 1 5 3 2.0</_>
     <_>9 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 4 -1.0</_>
     <_>0 5 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 4 -1.0</_>
     <_>10 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 9 4 -1.0</_>
     <_>4 11 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1.0</_>
     <_>11 5 1 2 2.0</_>
     <_>12 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 8 -1.0</_>
     <_>1 2 6 4 2.0</_>
     <_>7 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 5 -1.0</_>
     <_>6 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 12 -1.0</_>
     <_>4 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 1 -1.0</_>
     <_>7 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 1 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 6 -1.0</_>
     <_>6 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 4 -1.0</_>
     <_>7 4 2 2 2.0</_>
     <_>9 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 6 -1.0</_>
     <_>3 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 14 -1.0</_>
     <_>12 0 1 7 2.0</_>
     <_>13 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 10 2 -1.0</_>
     <_>2 13 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 4 -1.0</_>
     <_>8 8 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 2 -1.0</_>
     <_>0 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 10 -1.0</_>
     <_>0 0 7 5 2.0</_>
     <_>7 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 4 -1.0</_>
     <_>1 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 2 -1.0</_>
     <_>6 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 8 -1.0</_>
     <_>9 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 4 -1.0</_>
     <_>4 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 6 -1.0</_>
     <_>5 5 2 3 2.0</_>
     <_>7 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 8 -1.0</_>
     <_>7 6 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 8 -1.0</_>
     <_>4 4 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 8 -1.0</_>
     <_>0 6 1 4 2.0</_>
     <_>1 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 6 -1.0</_>
     <_>8 4 1 3 2.0</_>
     <_>9 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 5 2 -1.0</_>
     <_>5 5 5 1 2.0</_>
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
     <_>4 11 2 2 -1.0</_>
     <_>4 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 4 2 -1.0</_>
     <_>3 10 2 1 2.0</_>
     <_>5 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>5 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 2 -1.0</_>
     <_>7 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 4 -1.0</_>
     <_>0 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>6 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 4 -1.0</_>
     <_>6 8 3 2 2.0</_>
     <_>9 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 4 -1.0</_>
     <_>2 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 9 -1.0</_>
     <_>10 3 3 3 2.0</_>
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
     <_>2 2 2 2 -1.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 9 -1.0</_>
     <_>8 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 12 -1.0</_>
     <_>0 4 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 2 -1.0</_>
     <_>5 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 9 2 -1.0</_>
     <_>5 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 9 5 -1.0</_>
     <_>5 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 2 -1.0</_>
     <_>2 8 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 6 -1.0</_>
     <_>7 6 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 8 -1.0</_>
     <_>11 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 2 -1.0</_>
     <_>4 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 1 -1.0</_>
     <_>7 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 4 -1.0</_>
     <_>9 2 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 9 -1.0</_>
     <_>9 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 2 -1.0</_>
     <_>6 11 2 1 2.0</_>
     <_>8 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 6 -1.0</_>
     <_>0 1 4 3 2.0</_>
     <_>4 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 2 -1.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 6 -1.0</_>
     <_>13 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 4 -1.0</_>
     <_>3 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 2 -1.0</_>
     <_>5 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 5 -1.0</_>
     <_>6 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 2 -1.0</_>
     <_>10 3 2 1 2.0</_>
     <_>12 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 7 -1.0</_>
     <_>8 2 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 13 4 -1.0</_>
     <_>1 3 13 2 2.0</_>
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
     <_>2 0 7 2 -1.0</_>
     <_>2 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 4 -1.0</_>
     <_>3 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 3 -1.0</_>
     <_>11 1 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 6 -1.0</_>
     <_>12 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 4 -1.0</_>
     <_>6 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 12 -1.0</_>
     <_>4 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 6 -1.0</_>
     <_>7 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 7 -1.0</_>
     <_>7 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1.0</_>
     <_>9 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 4 -1.0</_>
     <_>9 1 1 2 2.0</_>
     <_>10 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 2 -1.0</_>
     <_>0 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 2 -1.0</_>
     <_>3 6 4 1 2.0</_>
     <_>7 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 7 2 -1.0</_>
     <_>3 4 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 8 -1.0</_>
     <_>1 3 4 4 2.0</_>
     <_>5 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 14 -1.0</_>
     <_>7 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 2 -1.0</_>
     <_>8 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 2 -1.0</_>
     <_>10 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 2 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 8 -1.0</_>
     <_>4 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 10 -1.0</_>
     <_>5 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 9 -1.0</_>
     <_>6 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>6 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 8 -1.0</_>
     <_>1 5 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 4 -1.0</_>
     <_>8 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 4 -1.0</_>
     <_>2 0 1 2 2.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 2 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 9 2 -1.0</_>
     <_>1 4 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 1 -1.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 5 -1.0</_>
     <_>10 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 8 -1.0</_>
     <_>1 2 1 4 2.0</_>
     <_>2 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 1 -1.0</_>
     <_>4 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 2 -1.0</_>
     <_>5 5 2 1 2.0</_>
     <_>7 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 4 -1.0</_>
     <_>4 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 1 2 -1.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 2 -1.0</_>
     <_>0 6 7 1 2.0</_>
     <_>7 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 9 -1.0</_>
     <_>10 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 6 -1.0</_>
     <_>2 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 8 -1.0</_>
     <_>13 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 3 -1.0</_>
     <_>12 7 2 3 2.0</_>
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
     <_>2 11 12 2 -1.0</_>
     <_>2 12 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 2 -1.0</_>
     <_>4 6 4 1 2.0</_>
     <_>8 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>4 1 1 2 2.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 7 -1.0</_>
     <_>9 3 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 2 -1.0</_>
     <_>1 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 3 -1.0</_>
     <_>7 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 3 -1.0</_>
     <_>10 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 6 -1.0</_>
     <_>5 8 2 3 2.0</_>
     <_>7 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 2 -1.0</_>
     <_>4 10 1 1 2.0</_>
     <_>5 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 1 -1.0</_>
     <_>8 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 11 2 -1.0</_>
     <_>2 13 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 8 -1.0</_>
     <_>5 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 12 -1.0</_>
     <_>5 1 1 6 2.0</_>
     <_>6 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 5 -1.0</_>
     <_>7 8 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 1 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 8 -1.0</_>
     <_>4 0 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 2 -1.0</_>
     <_>3 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 5 -1.0</_>
     <_>7 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 2 -1.0</_>
     <_>5 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 2 -1.0</_>
     <_>2 3 2 1 2.0</_>
     <_>4 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 3 -1.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 1 4 -1.0</_>
     <_>1 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 6 -1.0</_>
     <_>1 2 6 3 2.0</_>
     <_>7 5 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 1 2 -1.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 4 -1.0</_>
     <_>4 4 1 4 2.0</_>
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
     <_>4 3 6 2 -1.0</_>
     <_>4 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 6 -1.0</_>
     <_>9 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 7 -1.0</_>
     <_>12 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 12 -1.0</_>
     <_>6 2 2 6 2.0</_>
     <_>8 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 4 -1.0</_>
     <_>3 0 2 2 2.0</_>
     <_>5 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 10 -1.0</_>
     <_>1 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 10 -1.0</_>
     <_>3 1 1 5 2.0</_>
     <_>4 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 6 -1.0</_>
     <_>10 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 8 -1.0</_>
     <_>5 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 2 -1.0</_>
     <_>5 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 2 -1.0</_>
     <_>8 6 3 1 2.0</_>
     <_>11 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 6 -1.0</_>
     <_>12 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 2 -1.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 4 -1.0</_>
     <_>10 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 9 -1.0</_>
     <_>9 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 8 -1.0</_>
     <_>7 3 1 4 2.0</_>
     <_>8 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 4 -1.0</_>
     <_>5 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 6 -1.0</_>
     <_>10 2 1 3 2.0</_>
     <_>11 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 1 -1.0</_>
     <_>7 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 4 -1.0</_>
     <_>10 3 1 2 2.0</_>
     <_>11 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 2 -1.0</_>
     <_>6 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 2 -1.0</_>
     <_>1 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 9 -1.0</_>
     <_>3 3 2 9 2.0</_>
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
     <_>0 0 6 6 -1.0</_>
     <_>0 0 3 3 2.0</_>
     <_>3 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>5 1 1 2 2.0</_>
     <_>6 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 5 9 -1.0</_>
     <_>3 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 3 -1.0</_>
     <_>10 2 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 8 1 -1.0</_>
     <_>9 13 4 1 2.0</_>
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
     <_>0 2 4 2 -1.0</_>
     <_>0 2 2 1 2.0</_>
     <_>2 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 10 -1.0</_>
     <_>8 4 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 2 -1.0</_>
     <_>1 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 11 -1.0</_>
     <_>10 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 3 -1.0</_>
     <_>6 0 3 3 2.0</_>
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
     <_>6 2 2 12 -1.0</_>
     <_>6 2 1 6 2.0</_>
     <_>7 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 6 -1.0</_>
     <_>9 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 4 -1.0</_>
     <_>7 10 1 2 2.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 2 -1.0</_>
     <_>5 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 2 -1.0</_>
     <_>9 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 8 -1.0</_>
     <_>6 5 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 10 -1.0</_>
     <_>0 5 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 9 -1.0</_>
     <_>5 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>7 1 1 2 2.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 4 -1.0</_>
     <_>8 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 13 12 -1.0</_>
     <_>0 6 13 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 9 -1.0</_>
     <_>7 1 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 4 -1.0</_>
     <_>8 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 3 -1.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 4 -1.0</_>
     <_>3 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 6 -1.0</_>
     <_>3 1 4 3 2.0</_>
     <_>7 4 4 3 2.0</_>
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
     <_>2 1 2 8 -1.0</_>
     <_>3 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>6 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 5 -1.0</_>
     <_>12 0 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 12 -1.0</_>
     <_>11 1 1 6 2.0</_>
     <_>12 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 5 -1.0</_>
     <_>10 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 3 -1.0</_>
     <_>7 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 9 -1.0</_>
     <_>10 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 10 -1.0</_>
     <_>7 0 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 2 -1.0</_>
     <_>9 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 5 2 -1.0</_>
     <_>6 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1.0</_>
     <_>6 0 3 1 2.0</_>
     <_>9 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 4 2 -1.0</_>
     <_>4 12 2 1 2.0</_>
     <_>6 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 6 -1.0</_>
     <_>1 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 10 -1.0</_>
     <_>8 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 5 -1.0</_>
     <_>8 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 4 -1.0</_>
     <_>12 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 2 -1.0</_>
     <_>4 6 2 1 2.0</_>
     <_>6 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 4 -1.0</_>
     <_>9 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 4 -1.0</_>
     <_>8 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 1 -1.0</_>
     <_>3 4 3 1 2.0</_>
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
     <_>0 8 6 6 -1.0</_>
     <_>3 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 10 -1.0</_>
     <_>2 4 3 5 2.0</_>
     <_>5 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 5 10 -1.0</_>
     <_>1 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>5 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 4 -1.0</_>
     <_>2 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 3 -1.0</_>
     <_>4 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 6 -1.0</_>
     <_>3 3 2 3 2.0</_>
     <_>5 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 8 -1.0</_>
     <_>7 0 1 4 2.0</_>
     <_>8 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 14 -1.0</_>
     <_>7 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 1 2 -1.0</_>
     <_>3 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 2 -1.0</_>
     <_>4 12 1 1 2.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 2 -1.0</_>
     <_>3 10 1 1 2.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 3 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 1 -1.0</_>
     <_>9 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>1 0 1 1 2.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.0</_>
     <_>3 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 8 4 -1.0</_>
     <_>7 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 1 -1.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 11 -1.0</_>
     <_>2 3 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 8 -1.0</_>
     <_>2 6 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 2 -1.0</_>
     <_>9 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 4 -1.0</_>
     <_>9 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.0</_>
     <_>3 2 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 2 -1.0</_>
     <_>13 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 8 -1.0</_>
     <_>2 0 1 4 2.0</_>
     <_>3 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 1 4 -1.0</_>
     <_>7 11 1 2 2.0</_>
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
     <_>0 2 6 4 -1.0</_>
     <_>0 2 3 2 2.0</_>
     <_>3 4 3 2 2.0</_>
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
     <_>4 0 10 5 -1.0</_>
     <_>9 0 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 6 -1.0</_>
     <_>6 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>2 4 3 1 2.0</_>
     <_>5 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 1 2 -1.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 3 -1.0</_>
     <_>3 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 4 -1.0</_>
     <_>10 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 5 -1.0</_>
     <_>7 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 3 -1.0</_>
     <_>9 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 6 -1.0</_>
     <_>4 7 3 3 2.0</_>
     <_>7 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 8 -1.0</_>
     <_>1 3 1 4 2.0</_>
     <_>2 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 6 -1.0</_>
     <_>0 1 7 3 2.0</_>
     <_>7 4 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 3 -1.0</_>
     <_>9 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 10 -1.0</_>
     <_>8 1 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 10 -1.0</_>
     <_>3 1 5 5 2.0</_>
     <_>8 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 2 -1.0</_>
     <_>1 4 2 1 2.0</_>
     <_>3 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 1 -1.0</_>
     <_>12 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 6 -1.0</_>
     <_>7 7 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 11 -1.0</_>
     <_>5 1 2 11 2.0</_>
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
     <_>8 2 6 3 -1.0</_>
     <_>11 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 13 -1.0</_>
     <_>9 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 6 -1.0</_>
     <_>6 5 4 3 2.0</_>
     <_>10 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 3 -1.0</_>
     <_>2 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.0</_>
     <_>1 7 1 1 2.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 3 -1.0</_>
     <_>7 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 3 -1.0</_>
     <_>6 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.0</_>
     <_>8 5 1 2 2.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 1 -1.0</_>
     <_>1 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 3 -1.0</_>
     <_>2 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 7 2 -1.0</_>
     <_>5 11 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 5 10 -1.0</_>
     <_>4 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 3 -1.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 3 -1.0</_>
     <_>6 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 1 -1.0</_>
     <_>9 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.0</_>
     <_>10 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 3 -1.0</_>
     <_>10 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 4 -1.0</_>
     <_>7 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 5 -1.0</_>
     <_>8 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 4 -1.0</_>
     <_>6 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 8 -1.0</_>
     <_>6 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 5 2 -1.0</_>
     <_>5 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 6 -1.0</_>
     <_>2 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 4 -1.0</_>
     <_>3 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 2 -1.0</_>
     <_>2 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 6 -1.0</_>
     <_>6 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 4 -1.0</_>
     <_>3 1 1 2 2.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 6 -1.0</_>
     <_>9 2 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 12 -1.0</_>
     <_>9 7 1 6 2.0</_>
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
     <_>2 8 2 2 -1.0</_>
     <_>2 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 10 -1.0</_>
     <_>0 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 7 -1.0</_>
     <_>1 5 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 2 -1.0</_>
     <_>10 4 1 1 2.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 6 -1.0</_>
     <_>7 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 10 -1.0</_>
     <_>1 1 5 5 2.0</_>
     <_>6 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 9 2 -1.0</_>
     <_>0 13 9 1 2.0</_>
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
     <_>3 10 6 2 -1.0</_>
     <_>3 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 4 -1.0</_>
     <_>6 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
     <_>4 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 2 -1.0</_>
     <_>2 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 4 -1.0</_>
     <_>0 1 5 2 2.0</_>
     <_>5 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.0</_>
     <_>3 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 4 -1.0</_>
     <_>4 6 5 2 2.0</_>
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
     <_>8 5 3 4 -1.0</_>
     <_>8 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 4 -1.0</_>
     <_>5 9 3 2 2.0</_>
     <_>8 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 10 -1.0</_>
     <_>3 1 2 5 2.0</_>
     <_>5 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 12 -1.0</_>
     <_>3 0 1 6 2.0</_>
     <_>4 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 4 -1.0</_>
     <_>4 2 3 2 2.0</_>
     <_>7 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 1 -1.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 8 -1.0</_>
     <_>7 2 1 4 2.0</_>
     <_>8 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 2 -1.0</_>
     <_>11 12 1 1 2.0</_>
     <_>12 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 5 -1.0</_>
     <_>12 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 8 -1.0</_>
     <_>7 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 2 -1.0</_>
     <_>4 5 3 1 2.0</_>
     <_>7 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 9 -1.0</_>
     <_>10 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 4 -1.0</_>
     <_>5 7 3 2 2.0</_>
     <_>8 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 2 -1.0</_>
     <_>5 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 13 -1.0</_>
     <_>5 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 3 2 -1.0</_>
     <_>1 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 2 -1.0</_>
     <_>5 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 3 2 -1.0</_>
     <_>3 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 7 6 -1.0</_>
     <_>0 5 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 2 -1.0</_>
     <_>7 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 11 -1.0</_>
     <_>9 3 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 6 1 -1.0</_>
     <_>4 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 4 -1.0</_>
     <_>1 1 4 2 2.0</_>
     <_>5 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 3 -1.0</_>
     <_>0 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 8 4 -1.0</_>
     <_>1 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 1 2 -1.0</_>
     <_>0 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 4 -1.0</_>
     <_>7 2 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 3 -1.0</_>
     <_>7 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 1 -1.0</_>
     <_>9 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 2 -1.0</_>
     <_>10 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 4 4 -1.0</_>
     <_>5 10 2 2 2.0</_>
     <_>7 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 6 -1.0</_>
     <_>9 0 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 6 -1.0</_>
     <_>3 3 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 1 -1.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 8 -1.0</_>
     <_>2 2 3 4 2.0</_>
     <_>5 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 6 -1.0</_>
     <_>11 0 1 3 2.0</_>
     <_>12 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 4 -1.0</_>
     <_>7 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 6 -1.0</_>
     <_>2 3 1 3 2.0</_>
     <_>3 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 5 -1.0</_>
     <_>6 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 14 -1.0</_>
     <_>11 0 1 14 2.0</_>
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
     <_>4 3 5 8 -1.0</_>
     <_>4 7 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 4 -1.0</_>
     <_>1 6 3 2 2.0</_>
     <_>4 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 7 8 -1.0</_>
     <_>2 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 10 2 -1.0</_>
     <_>1 6 5 1 2.0</_>
     <_>6 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 3 -1.0</_>
     <_>2 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 4 -1.0</_>
     <_>7 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 3 -1.0</_>
     <_>8 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 8 -1.0</_>
     <_>8 4 4 4 2.0</_>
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
     <_>11 10 2 4 -1.0</_>
     <_>11 10 1 2 2.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 4 -1.0</_>
     <_>4 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 1 4 -1.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 3 -1.0</_>
     <_>2 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 6 -1.0</_>
     <_>0 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.0</_>
     <_>11 11 1 1 2.0</_>
     <_>12 12 1 1 2.0</_>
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
     <_>9 12 4 2 -1.0</_>
     <_>9 12 2 1 2.0</_>
     <_>11 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 2 -1.0</_>
     <_>1 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 2 -1.0</_>
     <_>2 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 4 2 -1.0</_>
     <_>2 9 2 1 2.0</_>
     <_>4 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 1 -1.0</_>
     <_>4 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>5 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 1 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 1 -1.0</_>
     <_>6 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 8 -1.0</_>
     <_>5 2 2 4 2.0</_>
     <_>7 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 14 -1.0</_>
     <_>10 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 1 6 -1.0</_>
     <_>12 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 3 -1.0</_>
     <_>5 0 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 8 -1.0</_>
     <_>5 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 10 3 -1.0</_>
     <_>7 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 6 -1.0</_>
     <_>5 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 3 -1.0</_>
     <_>10 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 13 -1.0</_>
     <_>5 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 11 2 -1.0</_>
     <_>0 9 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 3 -1.0</_>
     <_>4 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 2 -1.0</_>
     <_>8 7 1 1 2.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 2 -1.0</_>
     <_>2 1 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 4 -1.0</_>
     <_>13 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 2 -1.0</_>
     <_>12 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 6 -1.0</_>
     <_>13 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 12 1 -1.0</_>
     <_>7 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 10 -1.0</_>
     <_>2 2 1 5 2.0</_>
     <_>3 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 8 -1.0</_>
     <_>6 2 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 12 -1.0</_>
     <_>8 0 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 10 -1.0</_>
     <_>3 8 2 5 2.0</_>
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
     <_>2 2 8 4 -1.0</_>
     <_>2 2 4 2 2.0</_>
     <_>6 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 6 -1.0</_>
     <_>5 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 5 2 -1.0</_>
     <_>0 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 4 -1.0</_>
     <_>10 3 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 1 -1.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 4 -1.0</_>
     <_>5 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 1 -1.0</_>
     <_>6 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 2 -1.0</_>
     <_>1 2 1 1 2.0</_>
     <_>2 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 2 -1.0</_>
     <_>3 3 5 1 2.0</_>
     <_>8 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 1 -1.0</_>
     <_>2 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 8 -1.0</_>
     <_>3 2 4 4 2.0</_>
     <_>7 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1.0</_>
     <_>11 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 2 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 6 -1.0</_>
     <_>9 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 12 -1.0</_>
     <_>13 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 9 2 -1.0</_>
     <_>1 6 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 4 -1.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 3 -1.0</_>
     <_>1 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 4 -1.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 2 -1.0</_>
     <_>0 8 6 1 2.0</_>
     <_>6 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 3 -1.0</_>
     <_>6 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 2 -1.0</_>
     <_>8 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 6 -1.0</_>
     <_>9 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 8 -1.0</_>
     <_>3 6 4 4 2.0</_>
     <_>7 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 1 -1.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 3 -1.0</_>
     <_>5 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 5 6 -1.0</_>
     <_>4 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 4 -1.0</_>
     <_>7 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 4 -1.0</_>
     <_>3 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 2 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 2 -1.0</_>
     <_>7 10 2 1 2.0</_>
     <_>9 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 5 6 -1.0</_>
     <_>9 5 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 5 4 -1.0</_>
     <_>7 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 3 -1.0</_>
     <_>3 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 2 -1.0</_>
     <_>2 1 4 1 2.0</_>
     <_>6 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 2 -1.0</_>
     <_>12 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 1 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 4 -1.0</_>
     <_>6 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1.0</_>
     <_>8 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 8 -1.0</_>
     <_>12 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 8 -1.0</_>
     <_>7 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 2 -1.0</_>
     <_>5 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 12 -1.0</_>
     <_>5 6 4 4 2.0</_>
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
     <_>6 3 2 2 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 4 -1.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 8 -1.0</_>
     <_>1 0 1 4 2.0</_>
     <_>2 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 4 -1.0</_>
     <_>5 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 8 -1.0</_>
     <_>3 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>1 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 6 -1.0</_>
     <_>6 6 2 3 2.0</_>
     <_>8 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 4 -1.0</_>
     <_>10 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 5 10 -1.0</_>
     <_>2 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 1 -1.0</_>
     <_>4 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 12 -1.0</_>
     <_>1 1 2 6 2.0</_>
     <_>3 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 8 -1.0</_>
     <_>11 2 1 4 2.0</_>
     <_>12 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 8 -1.0</_>
     <_>2 1 4 4 2.0</_>
     <_>6 5 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 2 -1.0</_>
     <_>7 8 2 1 2.0</_>
     <_>9 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 3 -1.0</_>
     <_>1 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 12 -1.0</_>
     <_>0 0 7 6 2.0</_>
     <_>7 6 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 9 -1.0</_>
     <_>11 2 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 5 4 -1.0</_>
     <_>8 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 8 -1.0</_>
     <_>11 1 1 4 2.0</_>
     <_>12 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 4 -1.0</_>
     <_>11 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 12 -1.0</_>
     <_>12 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 4 -1.0</_>
     <_>0 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 1 -1.0</_>
     <_>6 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 2 -1.0</_>
     <_>7 3 2 1 2.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 8 -1.0</_>
     <_>0 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 2 -1.0</_>
     <_>0 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 3 -1.0</_>
     <_>7 1 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 2 -1.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1.0</_>
     <_>5 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 6 -1.0</_>
     <_>10 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 6 -1.0</_>
     <_>8 4 2 3 2.0</_>
     <_>10 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 1 -1.0</_>
     <_>7 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 9 -1.0</_>
     <_>4 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 6 -1.0</_>
     <_>8 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 4 2 -1.0</_>
     <_>3 11 2 1 2.0</_>
     <_>5 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 4 -1.0</_>
     <_>1 6 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 1 -1.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 2 -1.0</_>
     <_>6 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 8 -1.0</_>
     <_>0 4 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 10 -1.0</_>
     <_>1 2 5 5 2.0</_>
     <_>6 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 12 -1.0</_>
     <_>5 2 1 6 2.0</_>
     <_>6 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 7 -1.0</_>
     <_>5 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 4 -1.0</_>
     <_>1 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 2 -1.0</_>
     <_>2 0 6 1 2.0</_>
     <_>8 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 13 -1.0</_>
     <_>5 1 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 8 -1.0</_>
     <_>7 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 10 -1.0</_>
     <_>4 0 1 10 2.0</_>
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
     <_>6 8 1 6 -1.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 1 2 -1.0</_>
     <_>5 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 2 -1.0</_>
     <_>7 7 2 1 2.0</_>
     <_>9 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 6 -1.0</_>
     <_>3 4 2 3 2.0</_>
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
     <_>1 0 2 4 -1.0</_>
     <_>2 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 2 -1.0</_>
     <_>1 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 2 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 4 -1.0</_>
     <_>11 4 1 2 2.0</_>
     <_>12 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 5 -1.0</_>
     <_>12 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 10 -1.0</_>
     <_>3 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 4 -1.0</_>
     <_>6 6 4 2 2.0</_>
     <_>10 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 10 -1.0</_>
     <_>5 3 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 4 -1.0</_>
     <_>6 2 4 2 2.0</_>
     <_>10 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 2 -1.0</_>
     <_>1 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 4 -1.0</_>
     <_>3 5 1 2 2.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 5 -1.0</_>
     <_>5 0 4 5 2.0</_>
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
     <_>7 0 2 4 -1.0</_>
     <_>8 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 4 -1.0</_>
     <_>6 5 3 2 2.0</_>
     <_>9 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 4 -1.0</_>
     <_>9 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 10 -1.0</_>
     <_>6 3 1 5 2.0</_>
     <_>7 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 6 -1.0</_>
     <_>5 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 2 1 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 4 -1.0</_>
     <_>1 5 5 2 2.0</_>
     <_>6 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 8 -1.0</_>
     <_>8 4 3 4 2.0</_>
     <_>11 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 7 2 -1.0</_>
     <_>0 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 6 -1.0</_>
     <_>3 3 4 3 2.0</_>
     <_>7 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 6 -1.0</_>
     <_>2 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 6 -1.0</_>
     <_>2 7 10 2 2.0</_>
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
     <_>7 4 1 4 -1.0</_>
     <_>7 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 2 -1.0</_>
     <_>3 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 8 -1.0</_>
     <_>2 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 4 -1.0</_>
     <_>0 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.0</_>
     <_>0 2 3 6 2.0</_>
     <_>3 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 8 -1.0</_>
     <_>6 0 2 4 2.0</_>
     <_>8 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 2 -1.0</_>
     <_>2 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 2 -1.0</_>
     <_>1 3 2 1 2.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 4 -1.0</_>
     <_>0 6 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 3 -1.0</_>
     <_>11 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 12 -1.0</_>
     <_>10 2 1 6 2.0</_>
     <_>11 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 1 -1.0</_>
     <_>9 5 5 1 2.0</_>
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
     <_>10 8 1 6 -1.0</_>
     <_>10 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 8 -1.0</_>
     <_>12 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 12 -1.0</_>
     <_>7 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 5 4 -1.0</_>
     <_>8 7 5 2 2.0</_>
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
     <_>1 8 1 2 -1.0</_>
     <_>1 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 10 -1.0</_>
     <_>0 2 2 5 2.0</_>
     <_>2 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 9 -1.0</_>
     <_>4 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>9 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1.0</_>
     <_>11 0 1 1 2.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 4 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 3 -1.0</_>
     <_>5 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 1 -1.0</_>
     <_>9 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 3 -1.0</_>
     <_>4 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 4 -1.0</_>
     <_>4 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 4 -1.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 8 -1.0</_>
     <_>9 0 1 4 2.0</_>
     <_>10 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 6 -1.0</_>
     <_>5 3 2 3 2.0</_>
     <_>7 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 7 4 -1.0</_>
     <_>1 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 12 -1.0</_>
     <_>0 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.0</_>
     <_>12 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 4 -1.0</_>
     <_>5 5 2 2 2.0</_>
     <_>7 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 4 -1.0</_>
     <_>6 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 6 -1.0</_>
     <_>0 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 5 4 -1.0</_>
     <_>7 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 8 -1.0</_>
     <_>9 5 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 4 -1.0</_>
     <_>2 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 3 -1.0</_>
     <_>4 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 9 -1.0</_>
     <_>4 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 7 8 -1.0</_>
     <_>1 7 7 4 2.0</_>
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
     <_>3 9 10 4 -1.0</_>
     <_>3 9 5 2 2.0</_>
     <_>8 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 4 -1.0</_>
     <_>4 3 3 2 2.0</_>
     <_>7 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 4 -1.0</_>
     <_>5 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 6 -1.0</_>
     <_>2 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 4 -1.0</_>
     <_>5 5 3 2 2.0</_>
     <_>8 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 2 -1.0</_>
     <_>11 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 6 -1.0</_>
     <_>8 1 3 3 2.0</_>
     <_>11 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 1 -1.0</_>
     <_>10 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>9 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 2 -1.0</_>
     <_>6 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 3 -1.0</_>
     <_>10 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 12 2 -1.0</_>
     <_>6 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 5 -1.0</_>
     <_>10 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 10 -1.0</_>
     <_>4 3 4 5 2.0</_>
     <_>8 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 6 -1.0</_>
     <_>3 1 1 3 2.0</_>
     <_>4 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 1 -1.0</_>
     <_>10 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 2 -1.0</_>
     <_>7 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.0</_>
     <_>7 7 1 1 2.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 4 -1.0</_>
     <_>1 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 13 2 -1.0</_>
     <_>0 8 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 2 -1.0</_>
     <_>0 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 10 -1.0</_>
     <_>2 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 2 -1.0</_>
     <_>3 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 11 6 -1.0</_>
     <_>2 9 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 9 6 -1.0</_>
     <_>1 11 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 2 -1.0</_>
     <_>4 10 2 1 2.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>5 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 8 -1.0</_>
     <_>0 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 8 -1.0</_>
     <_>11 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 10 -1.0</_>
     <_>12 6 1 5 2.0</_>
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
     <_>0 6 10 4 -1.0</_>
     <_>0 6 5 2 2.0</_>
     <_>5 8 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 6 -1.0</_>
     <_>2 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 1 2 -1.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 12 -1.0</_>
     <_>9 2 1 6 2.0</_>
     <_>10 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 2 -1.0</_>
     <_>7 0 2 1 2.0</_>
     <_>9 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 4 -1.0</_>
     <_>5 0 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 4 -1.0</_>
     <_>5 3 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 2 -1.0</_>
     <_>2 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 8 -1.0</_>
     <_>6 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 4 -1.0</_>
     <_>3 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 10 -1.0</_>
     <_>6 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 11 -1.0</_>
     <_>2 1 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 2 -1.0</_>
     <_>5 9 3 1 2.0</_>
     <_>8 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 2 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 2 -1.0</_>
     <_>8 11 1 1 2.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 4 -1.0</_>
     <_>4 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 2 -1.0</_>
     <_>5 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 6 -1.0</_>
     <_>8 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 5 -1.0</_>
     <_>9 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 5 -1.0</_>
     <_>4 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 2 -1.0</_>
     <_>6 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 4 -1.0</_>
     <_>8 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 2 -1.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 8 -1.0</_>
     <_>8 5 1 4 2.0</_>
     <_>9 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 6 -1.0</_>
     <_>4 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 1 12 -1.0</_>
     <_>5 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 12 -1.0</_>
     <_>3 6 2 6 2.0</_>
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
     <_>0 6 6 3 -1.0</_>
     <_>2 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>2 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 2 -1.0</_>
     <_>3 1 1 1 2.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 5 -1.0</_>
     <_>4 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 12 -1.0</_>
     <_>4 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 8 -1.0</_>
     <_>1 4 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 2 -1.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 1 4 -1.0</_>
     <_>4 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 5 -1.0</_>
     <_>4 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 2 -1.0</_>
     <_>2 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 4 -1.0</_>
     <_>7 10 2 2 2.0</_>
     <_>9 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 4 -1.0</_>
     <_>10 4 2 2 2.0</_>
     <_>12 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 6 -1.0</_>
     <_>5 2 3 3 2.0</_>
     <_>8 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 2 -1.0</_>
     <_>6 5 5 2 2.0</_>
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
     <_>1 4 1 9 -1.0</_>
     <_>1 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 2 -1.0</_>
     <_>12 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 5 4 -1.0</_>
     <_>0 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>8 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 3 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 6 -1.0</_>
     <_>3 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 8 -1.0</_>
     <_>11 6 1 4 2.0</_>
     <_>12 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 10 -1.0</_>
     <_>8 1 2 5 2.0</_>
     <_>10 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 6 -1.0</_>
     <_>6 5 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 8 -1.0</_>
     <_>3 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 6 -1.0</_>
     <_>8 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 2 -1.0</_>
     <_>10 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 3 -1.0</_>
     <_>6 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 5 6 -1.0</_>
     <_>9 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 2 -1.0</_>
     <_>5 9 2 1 2.0</_>
     <_>7 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 8 -1.0</_>
     <_>7 5 1 4 2.0</_>
     <_>8 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 6 -1.0</_>
     <_>1 4 6 3 2.0</_>
     <_>7 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 10 -1.0</_>
     <_>9 0 1 5 2.0</_>
     <_>10 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 10 1 -1.0</_>
     <_>5 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 6 -1.0</_>
     <_>9 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 6 -1.0</_>
     <_>4 1 2 3 2.0</_>
     <_>6 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 6 -1.0</_>
     <_>7 6 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 3 -1.0</_>
     <_>7 0 1 3 2.0</_>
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
     <_>0 10 2 2 -1.0</_>
     <_>1 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 3 -1.0</_>
     <_>8 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 6 -1.0</_>
     <_>0 5 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 8 -1.0</_>
     <_>4 1 5 4 2.0</_>
     <_>9 5 5 4 2.0</_>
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
     <_>5 11 4 2 -1.0</_>
     <_>5 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 6 -1.0</_>
     <_>11 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 10 -1.0</_>
     <_>12 4 1 5 2.0</_>
     <_>13 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 4 -1.0</_>
     <_>2 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.0</_>
     <_>1 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 2 -1.0</_>
     <_>11 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 6 -1.0</_>
     <_>5 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 2 -1.0</_>
     <_>11 12 3 1 2.0</_>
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
     <_>9 3 2 6 -1.0</_>
     <_>10 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 2 -1.0</_>
     <_>10 2 1 1 2.0</_>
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
     <_>0 9 8 2 -1.0</_>
     <_>0 9 4 1 2.0</_>
     <_>4 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 1 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 9 7 -1.0</_>
     <_>3 1 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 8 -1.0</_>
     <_>11 0 1 4 2.0</_>
     <_>12 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 6 -1.0</_>
     <_>10 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 8 -1.0</_>
     <_>0 4 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 2 -1.0</_>
     <_>1 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 12 -1.0</_>
     <_>7 2 2 6 2.0</_>
     <_>9 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 1 -1.0</_>
     <_>7 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>1 6 2 1 2.0</_>
     <_>3 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 2 -1.0</_>
     <_>2 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 8 2 -1.0</_>
     <_>3 11 4 1 2.0</_>
     <_>7 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 13 6 -1.0</_>
     <_>1 9 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 8 -1.0</_>
     <_>10 0 1 4 2.0</_>
     <_>11 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 6 5 -1.0</_>
     <_>6 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 9 4 -1.0</_>
     <_>7 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 5 -1.0</_>
     <_>7 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 4 -1.0</_>
     <_>0 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 10 -1.0</_>
     <_>6 3 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 5 -1.0</_>
     <_>4 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 6 -1.0</_>
     <_>0 8 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.0</_>
     <_>8 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 2 -1.0</_>
     <_>3 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 3 -1.0</_>
     <_>9 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 5 -1.0</_>
     <_>12 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 10 -1.0</_>
     <_>9 4 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 10 -1.0</_>
     <_>1 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 2 -1.0</_>
     <_>6 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 12 2 -1.0</_>
     <_>2 10 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 2 -1.0</_>
     <_>6 1 4 1 2.0</_>
     <_>10 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 2 -1.0</_>
     <_>8 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 2 -1.0</_>
     <_>10 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 2 -1.0</_>
     <_>7 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 12 4 -1.0</_>
     <_>2 9 6 2 2.0</_>
     <_>8 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 6 -1.0</_>
     <_>11 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 4 -1.0</_>
     <_>11 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 4 -1.0</_>
     <_>6 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 4 -1.0</_>
     <_>7 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 8 -1.0</_>
     <_>0 0 3 4 2.0</_>
     <_>3 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 10 -1.0</_>
     <_>2 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 2 -1.0</_>
     <_>8 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 8 -1.0</_>
     <_>2 8 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 2 -1.0</_>
     <_>9 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 1 -1.0</_>
     <_>2 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 7 2 -1.0</_>
     <_>3 11 7 1 2.0</_>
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
     <_>4 0 4 4 -1.0</_>
     <_>4 0 2 2 2.0</_>
     <_>6 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 6 -1.0</_>
     <_>2 4 6 3 2.0</_>
     <_>8 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 2 -1.0</_>
     <_>2 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 6 -1.0</_>
     <_>1 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 4 -1.0</_>
     <_>1 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 10 -1.0</_>
     <_>1 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 9 2 -1.0</_>
     <_>3 11 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 2 -1.0</_>
     <_>0 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 7 6 -1.0</_>
     <_>4 11 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 1 -1.0</_>
     <_>9 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
