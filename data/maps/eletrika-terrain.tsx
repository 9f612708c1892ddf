<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="eletrika-terrain" tilewidth="90" tileheight="104" tilecount="62" columns="9" objectalignment="center">
 <image source="eletrika-terrain.png" width="810" height="728" />
 <tile id="0" type="source">
  <properties>
   <property name="edges" value="river field field field field field" />
  </properties>
 </tile>
 <tile id="1" type="meadow">
  <properties>
   <property name="edges" value="field field field field field field" />
  </properties>
 </tile>
 <tile id="2" type="brook">
  <properties>
   <property name="edges" value="river field field river field field" />
  </properties>
 </tile>
 <tile id="3" type="bend">
  <properties>
   <property name="edges" value="river field river field field field" />
  </properties>
 </tile>
 <tile id="4" type="pond">
  <properties>
   <property name="edges" value="river field field field field field" />
  </properties>
 </tile>
 <tile id="5" type="mouth">
  <properties>
   <property name="edges" value="lake field field river field field" />
  </properties>
 </tile>
 <tile id="6" type="estuary">
  <properties>
   <property name="edges" value="lake lake field river field field" />
  </properties>
 </tile>
 <tile id="7" type="inlet">
  <properties>
   <property name="edges" value="lake lake lake field river field" />
  </properties>
 </tile>
 <tile id="8" type="shore">
  <properties>
   <property name="edges" value="lake lake lake field field field" />
  </properties>
 </tile>
 <tile id="9" type="cove">
  <properties>
   <property name="edges" value="lake lake lake lake field field" />
  </properties>
 </tile>
 <tile id="10" type="deep">
  <properties>
   <property name="edges" value="lake lake lake lake lake lake" />
  </properties>
 </tile>
 <tile id="11" type="yellow-wood">
  <properties>
   <property name="edges" value="yellow yellow yellow yellow yellow yellow" />
  </properties>
 </tile>
 <tile id="12" type="pink-wood">
  <properties>
   <property name="edges" value="pink pink pink pink pink pink" />
  </properties>
 </tile>
 <tile id="13" type="green-wood">
  <properties>
   <property name="edges" value="green green green green green green" />
  </properties>
 </tile>
 <tile id="14" type="T01">
  <properties>
   <property name="edges" value="yellow yellow field field field field" />
  </properties>
 </tile>
 <tile id="15" type="T02">
  <properties>
   <property name="edges" value="yellow yellow field field field field" />
  </properties>
 </tile>
 <tile id="16" type="T03">
  <properties>
   <property name="edges" value="yellow yellow yellow field field field" />
  </properties>
 </tile>
 <tile id="17" type="T04">
  <properties>
   <property name="edges" value="yellow yellow yellow field field field" />
  </properties>
 </tile>
 <tile id="18" type="T05">
  <properties>
   <property name="edges" value="yellow yellow yellow yellow field field" />
  </properties>
 </tile>
 <tile id="19" type="T06">
  <properties>
   <property name="edges" value="yellow yellow field yellow field field" />
  </properties>
 </tile>
 <tile id="20" type="T07">
  <properties>
   <property name="edges" value="river field field river yellow yellow" />
  </properties>
 </tile>
 <tile id="21" type="T08">
  <properties>
   <property name="edges" value="river field yellow river field field" />
  </properties>
 </tile>
 <tile id="22" type="T09">
  <properties>
   <property name="edges" value="river field river yellow yellow field" />
  </properties>
 </tile>
 <tile id="23" type="T10">
  <properties>
   <property name="edges" value="river field river field yellow yellow" />
  </properties>
 </tile>
 <tile id="24" type="T11">
  <properties>
   <property name="edges" value="river yellow river field field field" />
  </properties>
 </tile>
 <tile id="25" type="T12">
  <properties>
   <property name="edges" value="river river field yellow yellow field" />
  </properties>
 </tile>
 <tile id="26" type="T13">
  <properties>
   <property name="edges" value="river field river field river yellow" />
  </properties>
 </tile>
 <tile id="27" type="T14">
  <properties>
   <property name="edges" value="lake field field yellow yellow field" />
  </properties>
 </tile>
 <tile id="28" type="T15">
  <properties>
   <property name="edges" value="lake lake field yellow yellow field" />
  </properties>
 </tile>
 <tile id="29" type="T16">
  <properties>
   <property name="edges" value="lake lake field field yellow field" />
  </properties>
 </tile>
 <tile id="30" type="T17">
  <properties>
   <property name="edges" value="pink pink field field field field" />
  </properties>
 </tile>
 <tile id="31" type="T18">
  <properties>
   <property name="edges" value="pink pink field field field field" />
  </properties>
 </tile>
 <tile id="32" type="T19">
  <properties>
   <property name="edges" value="pink pink pink field field field" />
  </properties>
 </tile>
 <tile id="33" type="T20">
  <properties>
   <property name="edges" value="pink pink pink field field field" />
  </properties>
 </tile>
 <tile id="34" type="T21">
  <properties>
   <property name="edges" value="pink pink pink pink field field" />
  </properties>
 </tile>
 <tile id="35" type="T22">
  <properties>
   <property name="edges" value="pink pink field pink field field" />
  </properties>
 </tile>
 <tile id="36" type="T23">
  <properties>
   <property name="edges" value="river field field river pink pink" />
  </properties>
 </tile>
 <tile id="37" type="T24">
  <properties>
   <property name="edges" value="river field pink river field field" />
  </properties>
 </tile>
 <tile id="38" type="T25">
  <properties>
   <property name="edges" value="river field river pink pink field" />
  </properties>
 </tile>
 <tile id="39" type="T26">
  <properties>
   <property name="edges" value="river field river field pink pink" />
  </properties>
 </tile>
 <tile id="40" type="T27">
  <properties>
   <property name="edges" value="river pink river field field field" />
  </properties>
 </tile>
 <tile id="41" type="T28">
  <properties>
   <property name="edges" value="river river field pink pink field" />
  </properties>
 </tile>
 <tile id="42" type="T29">
  <properties>
   <property name="edges" value="river field river field river pink" />
  </properties>
 </tile>
 <tile id="43" type="T30">
  <properties>
   <property name="edges" value="lake field field pink pink field" />
  </properties>
 </tile>
 <tile id="44" type="T31">
  <properties>
   <property name="edges" value="lake lake field pink pink field" />
  </properties>
 </tile>
 <tile id="45" type="T32">
  <properties>
   <property name="edges" value="lake lake field field pink field" />
  </properties>
 </tile>
 <tile id="46" type="T33">
  <properties>
   <property name="edges" value="green green field field field field" />
  </properties>
 </tile>
 <tile id="47" type="T34">
  <properties>
   <property name="edges" value="green green field field field field" />
  </properties>
 </tile>
 <tile id="48" type="T35">
  <properties>
   <property name="edges" value="green green green field field field" />
  </properties>
 </tile>
 <tile id="49" type="T36">
  <properties>
   <property name="edges" value="green green green field field field" />
  </properties>
 </tile>
 <tile id="50" type="T37">
  <properties>
   <property name="edges" value="green green green green field field" />
  </properties>
 </tile>
 <tile id="51" type="T38">
  <properties>
   <property name="edges" value="green green field green field field" />
  </properties>
 </tile>
 <tile id="52" type="T39">
  <properties>
   <property name="edges" value="river field field river green green" />
  </properties>
 </tile>
 <tile id="53" type="T40">
  <properties>
   <property name="edges" value="river field green river field field" />
  </properties>
 </tile>
 <tile id="54" type="T41">
  <properties>
   <property name="edges" value="river field river green green field" />
  </properties>
 </tile>
 <tile id="55" type="T42">
  <properties>
   <property name="edges" value="river field river field green green" />
  </properties>
 </tile>
 <tile id="56" type="T43">
  <properties>
   <property name="edges" value="river green river field field field" />
  </properties>
 </tile>
 <tile id="57" type="T44">
  <properties>
   <property name="edges" value="river river field green green field" />
  </properties>
 </tile>
 <tile id="58" type="T45">
  <properties>
   <property name="edges" value="river field river field river green" />
  </properties>
 </tile>
 <tile id="59" type="T46">
  <properties>
   <property name="edges" value="lake field field green green field" />
  </properties>
 </tile>
 <tile id="60" type="T47">
  <properties>
   <property name="edges" value="lake lake field green green field" />
  </properties>
 </tile>
 <tile id="61" type="T48">
  <properties>
   <property name="edges" value="lake lake field field green field" />
  </properties>
 </tile>
</tileset>
