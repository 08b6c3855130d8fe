import { chromium } from "playwright-core";
const B="http://127.0.0.1:8724";const b=await chromium.launch({executablePath:"/usr/bin/chromium"});const c=await b.newContext({viewport:{width:360,height:640}});const p=await c.newPage();p.setDefaultTimeout(8000);
const A=async()=>console.log('\n@@',p.url(),(await p.locator("main").ariaSnapshot()).split('\n').filter(l=>!/- (cell|row|img|radio)|text: "?[\drbRB ]+"?$/.test(l)).map(l=>l.trim()).join(' ').slice(0,2300));
for(const f of ['beginner','goulds','tinsley','tricks-traps-and-shots']){await p.goto(B+'/import');await p.setInputFiles('input[type=file]','/work/shared/data/pdn/'+f+'.pdn');await p.locator('main button').first().click();await p.waitForURL(/\/s\//).catch(()=>{});await A();await p.screenshot({path:'/tmp/new24/'+f+'.png'})}
await c.storageState({path:'/tmp/new24/st.json'});await b.close()
