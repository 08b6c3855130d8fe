const B="http://127.0.0.1:8724";const T=s=>(s||'').replace(/<[^>]+>/g,' ').replace(/\s+/g,' ').trim();
const g=async u=>{const h=await(await fetch(B+u.replaceAll('&amp;','&'))).text();const m=r=>(h.match(r)||[])[1]||'';
return{h,t:T(m(/<h1[^>]*>(.*?)<\/h1>/)),i:T(m(/class="intro">(.*?)<\/p>/)),s:T(m(/id="status"[^>]*>(.*?)<\/div>/)),v:m(/data-version="(.*?)"/),l:m(/Legal moves: (.*?)\./).split(/, | and | or /).filter(Boolean),c:m(/id="controls"[^>]*>(.*?)<\/div>/),hid:[...m(/id="typed"(.*?)<\/form>/).matchAll(/<input type="hidden" name="(.*?)" value="(.*?)"/g)].map(x=>x[1]+'='+encodeURIComponent(x[2])).join('&')}};
const ls=[...new Set([...(await g('/learn')).h.matchAll(/href="(\/learn\/[a-z-]+)"/g)].map(x=>x[1]))];let once=0;
for(const L of ls){let n=1,li;for(let k=1;k<=n;k++){let p=await g(L+'?position='+k);n=+(p.t.match(/of (\d+)/)||[0,1])[1];if(p.i!=li)console.log('\n##',L,p.i);li=p.i;console.log(k,p.v,'|',p.s);
let seen={},sol;for(const m of p.l.slice(0,7)){const q=await g(L+'?'+p.hid+'&move='+m);(seen[q.s]??=[]).push(m);sol??=(q.c.match(/href="([^"]*)"[^>]*>Solution/)||[])[1];if(/Solution/.test(q.c)&&!once++)console.log(q.c)}
for(const s in seen)console.log('   ',seen[s].join(),'>',s);
sol=(p.c.match(/href="([^"]*)"[^>]*>Solution/)||[])[1]||sol;if(sol){const q=await g(sol);console.log('   SOL',q.v,q.s,T(q.c))}}}
