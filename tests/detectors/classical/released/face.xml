<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>2</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>6</stageNum>
  <stages>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>0.6666667</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.17289749 0 -1 1 0.01018133 -2 -3 2 0.012387812</internalNodes>
      <leafValues>-2.0 0.6666667 -2.0 2.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>1.9800996</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 1 3 0.029801756 -1 -2 4 0.045545995</internalNodes>
      <leafValues>-2.0 -2.0 1.9800996</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>2</maxWeakCount>
    <stageThreshold>-1.493845</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 5 0.31168044 0 -1 6 -0.009039544 -2 -3 7 -0.0029483768</internalNodes>
      <leafValues>1.6 -1.9496856 -2.0 1.8571428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 8 0.020894228 0 -1 9 -0.035091005 -2 -3 10 0.006022731</internalNodes>
      <leafValues>0.4558406 -1.2146723 -1.177013 1.1147609</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>1.735849</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 11 0.068339884 0 -1 12 0.030867398 -2 -3 13 0.019033173</internalNodes>
      <leafValues>-2.0 2.0 1.735849 -2.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>1.8269231</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 14 -0.0017157386 0 -1 15 0.072113305 -2 -3 16 0.054879934</internalNodes>
      <leafValues>-2.0 1.8269231 -2.0 2.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>-1.5</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 1 17 0.014578113 -1 -2 18 0.05850631</internalNodes>
      <leafValues>-2.0 1.9405941 -1.5</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>0 3 20 6 -1.0</_>
     <_>5 3 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 5 2 -1.0</_>
     <_>11 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 19 15 -1.0</_>
     <_>0 6 19 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 9 -1.0</_>
     <_>8 3 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 14 -1.0</_>
     <_>2 8 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 16 -1.0</_>
     <_>5 3 10 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 7 3 -1.0</_>
     <_>8 12 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 6 3 -1.0</_>
     <_>13 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 11 8 -1.0</_>
     <_>5 14 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 16 6 -1.0</_>
     <_>1 12 16 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 12 3 -1.0</_>
     <_>11 8 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 9 18 -1.0</_>
     <_>9 9 9 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 9 -1.0</_>
     <_>9 9 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 11 10 -1.0</_>
     <_>5 10 11 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 12 5 -1.0</_>
     <_>7 8 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 20 11 -1.0</_>
     <_>5 8 10 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 12 9 -1.0</_>
     <_>13 8 6 9 2.0</_>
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
     <_>5 3 11 12 -1.0</_>
     <_>5 6 11 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
