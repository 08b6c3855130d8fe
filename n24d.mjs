import {B,b,C,A,S,t,M,G,L} from './n24h.mjs';const c=await C();const p=await c.newPage(),q=await c.newPage();p.on('dialog',d=>{console.log('DIALOG',d.type());d.accept()});
const U=n=>B+'/s/5izjmsnnunqamiy456j337cu/'+n,W=n=>p.waitForTimeout(n);
const X=async(p,l)=>console.log('@@',l,p.url().slice(48),await p.evaluate(()=>{const m=document.querySelector('main');let s=m.innerText;const g=m.querySelector('#board');if(g)s=s.replace(g.innerText,'');return s.replace(/\s+/g,' ').replace(/4\.\s?1.*?Computer/,'…').replace(/Nobody has.*?Keep it/,'').slice(0,700)+' TA='+JSON.stringify([...m.querySelectorAll('textarea:not([readonly])')].map(x=>x.value.slice(0,80)))}));
const O=async p=>{const a=p.locator('details:has(>summary:text-is("Comment")) textarea').first();if(!await a.isVisible())await p.locator('summary',{hasText:'Comment'}).click();return a};
await t(async()=>{await p.goto(B+'/s/clkpanjvrcohllzp4v5yvaxg/1?flip=1');await M(p,'19-16');await X(p,'b1');await S(p,0);await M(p,'27-23');await X(p,'b1b')});
await t(async()=>{await p.goto(U(3)+'?mode=edit&ply=1');await q.goto(U(3)+'?mode=edit&ply=1');await(await O(p)).pressSequentially('alpha');await S(p,1);await L(p,'Forward');await X(p,'stepped');
await(await O(q)).pressSequentially('beta');await L(q,'Forward');await X(q,'tab2');await S(q,2);
await(await O(p)).pressSequentially('gamma');await p.reload();await W(900);await X(p,'reload');
await(await O(p)).pressSequentially(' delta {x}');await L(p,'Done');await X(p,'done');await p.goBack();await W(800);await X(p,'back')});
await t(async()=>{await p.goto(U(3)+'?mode=edit&ply=3');await(await O(p)).pressSequentially('eps');await p.getByRole('button',{name:'Delete move'}).dblclick({delay:90});await W(1000);await X(p,'deleted');await S(p,3);await L(p,'Undo');await X(p,'undo')});
await t(async()=>{await p.goto(U(3)+'?mode=edit&ply=2');await L(p,'Delete move');await p.reload();await X(p,'del+reload');await L(p,'Undo');await X(p,'undo')});
await t(async()=>{await p.goto(U(2)+'?mode=edit&ply=1');await L(p,'Explorer');await p.getByRole('button',{name:'24-20',exact:true}).last().scrollIntoViewIfNeeded();await S(p,4);await p.getByRole('button',{name:'24-20',exact:true}).last().click();await W(900);await S(p,5);await p.goto(U(2));await X(p,'explorer in edit')});
await t(async()=>{await p.goto(U(4)+'?ply=1');await M(p,'24-20');await L(p,'Computer');await W(1500);await X(p,'read var');await S(p,6);await L(p,'Edit');await X(p,'then edit');await L(p,'Done');await p.goto(U(4));await X(p,'after')});
await t(async()=>{const n=await(await C(false)).newPage();await n.goto(U(5)+'?mode=edit&ply=1');await(await O(n)).fill('nojs');await L(n,'Forward');await L(n,'Back');console.log('NOJS',await(await O(n)).inputValue(),/nojs/.test(await n.content()));await S(n,7)});
await G([0,1,2,3,4,5,6,7]);await b.close()
